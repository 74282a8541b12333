import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Tally } from '@lobscope/ml/price/attribution/types';
import { deserialize, serialize } from 'node:v8';
import { UNFINISHED } from '../database/status.js';
import { priceStudy } from '../experiments/studies/price.js';
import type { Attribution, Prisma, PrismaClient } from '../generated/client.js';
import { VERSION } from '../installation.js';
import { attemptJob, type Claim, type Outcome } from '../jobs/attempt.js';
import { RowClaims } from '../jobs/row-claims.js';
import type { Executor } from '../jobs/run-queue.js';
import type { Trainer } from '../jobs/trainer.js';
import type { Trainers } from '../jobs/trainers.js';
import { requireSameData, settingsOf } from '../predictions/launched-samples.js';
import { openLaunchedStock } from '../stocks/stored-stock.js';
import { planOf } from './attribution-plan.js';

/** Masks the brokers of one run after another. The sums are stored after each, and a later attempt goes on from them. */
export class AttributionExecutor implements Executor {
  private readonly claims = new RowClaims();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly trainers: Trainers,
  ) {}

  abort(id: string): void {
    this.claims.abort(id);
  }

  async execute(id: string, interruption: AbortSignal): Promise<Outcome> {
    const job = await this.prisma.attribution.findUnique({ where: { id }, select: { requestedBackend: true } });
    if (!job) return 'ended';
    return attemptJob(this.trainers, job.requestedBackend as BackendRequest, interruption, () => this.claim(id));
  }

  private async claim(id: string): Promise<Claim | undefined> {
    // Another release may sum differently.
    await this.prisma.attribution.updateMany({
      where: { id, status: { in: UNFINISHED }, version: { not: VERSION } },
      data: { tally: null, doneRuns: 0, progress: 0 },
    });
    const [job] = await this.prisma.attribution.updateManyAndReturn({
      where: { id, status: { in: UNFINISHED } },
      data: { status: 'running', attempt: { increment: 1 }, version: VERSION },
    });
    if (!job) return undefined;
    const where = { id, attempt: job.attempt, status: 'running' } as const;
    const writeIfOwned = async (data: Prisma.AttributionUpdateManyMutationInput): Promise<boolean> =>
      (await this.prisma.attribution.updateMany({ where, data })).count > 0;
    return this.claims.hold(id, writeIfOwned, (trainer, signal, lose) =>
      this.attribute(job, trainer, signal, async (data) => {
        if (!(await writeIfOwned(data))) lose();
      }),
    );
  }

  /** `write` aborts the signal once this attempt no longer owns the row. */
  private async attribute(
    job: Attribution,
    trainer: Trainer,
    signal: AbortSignal,
    write: (data: Prisma.AttributionUpdateManyMutationInput) => Promise<void>,
  ): Promise<void> {
    const { prisma } = this;
    const { runIds, parts, grouping, informedBrokers } = planOf(job);
    const backend = job.requestedBackend as BackendRequest;
    const groups = grouping?.groups ?? [];
    let tally = job.tally ? (deserialize(job.tally) as Tally) : undefined;
    for (let done = job.doneRuns; done < runIds.length; done++) {
      const row = await prisma.run.findUnique({
        where: { id: runIds[done], experiment: { deletedAt: null } },
        select: { settings: true, dataFingerprint: true, stocks: true, weights: true },
      });
      if (!row?.weights) return write({ status: 'cancelled', tally: null });
      const run = { settings: settingsOf(row), weights: row.weights.safetensors };
      const pin = { experimentId: job.experimentId, stockId: row.stocks[0].stockId };
      const stock = await openLaunchedStock(prisma, pin, priceStudy.streams(run.settings));
      requireSameData(stock, [row]);
      tally = await trainer.perform(
        { name: 'tallyRun', input: { run, parts, groups, tally }, backend },
        [stock],
        signal,
        ({ step, plannedSteps }) => write({ progress: (done + step / plannedSteps) / runIds.length }),
      );
      await write({ doneRuns: done + 1, progress: (done + 1) / runIds.length, tally: serialize(tally) });
    }
    // A simulated broker's number has nothing to do with the real firm that has it.
    const listed = informedBrokers ? [] : await prisma.broker.findMany();
    const input = { tally: tally!, names: new Map(listed.map(({ number, name }) => [number, name])), groups };
    const ranking = await trainer.perform({ name: 'rankBrokers', input, backend }, [], signal);
    await write({ status: 'finished', tally: null, result: ranking as unknown as Prisma.InputJsonObject });
  }
}
