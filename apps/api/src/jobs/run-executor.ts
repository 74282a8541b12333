import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Stream } from '@lobscope/ml/price/models/registry';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import type { RunProgress } from '@lobscope/ml/study/run-hooks';
import { UNFINISHED } from '../database/status.js';
import { toFailure } from '../errors.js';
import type { Prisma, PrismaClient, Run } from '../generated/client.js';
import { VERSION } from '../installation.js';
import type { Changes } from '../server/changes.js';
import { openStoredStock } from '../stocks/stored-stock.js';
import { TrainerCrash, type Trainer } from './trainer.js';

/** Takes a run from the queue to its stored result. */
export class RunExecutor {
  private readonly active = new Map<string, AbortController>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly trainer: Trainer,
    private readonly changes: Changes,
  ) {}

  /** Stops work on a run whose row already says that it has ended. */
  abort(runId: string): void {
    this.active.get(runId)?.abort();
  }

  /** Rejects where another attempt may go better. An interrupted run is left as queued. */
  async execute(runId: string, interruption: AbortSignal): Promise<'ended' | 'interrupted'> {
    const run = await this.claim(runId);
    if (!run) return 'ended';
    const lost = new AbortController();
    this.active.set(runId, lost);
    try {
      await this.train(run, AbortSignal.any([lost.signal, interruption]));
    } catch (error) {
      if (lost.signal.aborted) return 'ended';
      if (interruption.aborted || error instanceof TrainerCrash) {
        const isOurs = await this.write(run, { status: 'queued', step: 0 });
        if (interruption.aborted) return isOurs ? 'interrupted' : 'ended';
        throw error;
      }
      await this.write(run, { status: 'failed', error: toFailure(error).message, finishedAt: new Date() });
    } finally {
      if (this.active.get(runId) === lost) this.active.delete(runId);
    }
    return 'ended';
  }

  /** Ends a run that has used up its attempts. */
  async giveUp(runId: string, attempts: number): Promise<void> {
    const error = `Training stopped unexpectedly ${attempts} times, which often means that the machine ran out of memory.`;
    const failed = await this.prisma.run.updateManyAndReturn({
      where: { id: runId, status: { in: UNFINISHED } },
      data: { status: 'failed', error, finishedAt: new Date() },
    });
    for (const run of failed) this.changes.publish(run.experimentId);
  }

  private async claim(runId: string): Promise<Run | undefined> {
    const [run] = await this.prisma.run.updateManyAndReturn({
      where: { id: runId, status: { in: UNFINISHED } },
      data: { status: 'running', attempt: { increment: 1 }, step: 0, startedAt: new Date(), version: VERSION },
    });
    if (!run) return undefined;
    if (run.attempt > 1) await this.prisma.curvePoint.deleteMany({ where: { runId } });
    this.changes.publish(run.experimentId);
    return run;
  }

  private async train(run: Run, signal: AbortSignal): Promise<void> {
    const settings = run.settings as PriceRunSettings;
    const { stockId } = await this.prisma.runStock.findFirstOrThrow({ where: { runId: run.id } });
    const stored = await openStoredStock<Stream>(
      this.prisma,
      stockId,
      settings.needsQueues ? ['books', 'queues'] : ['books'],
    );
    const task = { name: 'price', input: settings, backend: run.requestedBackend as BackendRequest } as const;
    const onProgress = async ({ step, plannedSteps, point }: RunProgress): Promise<void> => {
      if (!(await this.write(run, { step, plannedSteps, curve: { create: point } }))) this.abort(run.id);
    };
    const { weights, ...result } = await this.trainer.perform(task, [stored], signal, onProgress);
    await this.write(run, {
      status: 'finished',
      step: result.steps,
      result: result as unknown as Prisma.InputJsonObject,
      weights: { create: { safetensors: new Uint8Array(weights) } },
      dataFingerprint: stored.fingerprint,
      finishedAt: new Date(),
    });
  }

  /** Writes only while this attempt still owns the run: not after a cancellation, nor after a later attempt began. */
  private async write(run: Run, data: Prisma.RunUpdateInput): Promise<boolean> {
    const isOurs = await this.prisma.$transaction(async (transaction) => {
      const owned = await transaction.$executeRaw`
        SELECT 1 FROM "Run" WHERE id = ${run.id} AND attempt = ${run.attempt} AND status = 'running' FOR UPDATE`;
      if (owned) await transaction.run.update({ where: { id: run.id }, data, select: { id: true } });
      return owned > 0;
    });
    this.changes.publish(run.experimentId);
    return isOurs;
  }
}
