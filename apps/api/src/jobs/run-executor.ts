import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { createHash } from 'node:crypto';
import { studyNamed } from '../experiments/studies/registry.js';
import type { AnySettings } from '../experiments/studies/study.js';
import type { PrismaClient } from '../generated/client.js';
import { VERSION } from '../installation.js';
import { stocksOf } from '../runs/run-stocks.js';
import { WITH_STUDY_AND_STOCKS } from '../runs/run-view.js';
import type { Changes } from '../server/changes.js';
import { openLaunchedStock, type StoredStock } from '../stocks/stored-stock.js';
import { attemptJob, type Claim, type Outcome } from './attempt.js';
import { CheckpointSweeper } from './checkpoint-sweeper.js';
import { ClaimedRuns } from './claimed-runs.js';
import { JobCheckpoint } from './job-checkpoint.js';
import type { Executor } from './run-queue.js';
import type { Trainer } from './trainer.js';
import type { Trainers } from './trainers.js';

/** Takes a job from the queue to its stored results. Any one of a job's runs names it, even a cancelled one. */
export class RunExecutor implements Executor {
  private readonly active = new Set<ClaimedRuns>();
  private readonly sweeper: CheckpointSweeper;

  constructor(
    private readonly prisma: PrismaClient,
    private readonly trainers: Trainers,
    private readonly changes: Changes,
    private readonly checkpointSeconds: number,
  ) {
    this.sweeper = new CheckpointSweeper(prisma);
  }

  /** Stops work for a run whose row already says that it has ended. The other runs of its job go on. */
  abort(runId: string): void {
    for (const claimed of this.active) claimed.lose(runId);
    this.cleanUp();
  }

  async execute(runId: string, interruption: AbortSignal): Promise<Outcome> {
    const run = await this.prisma.run.findUnique({ where: { id: runId }, select: { requestedBackend: true } });
    if (!run) return 'ended';
    const backend = run.requestedBackend as BackendRequest;
    const outcome = await attemptJob(this.trainers, backend, interruption, () => this.claim(runId));
    if (outcome === 'ended') await this.sweeper.sweep();
    return outcome;
  }

  cleanUp(): void {
    void this.sweeper.sweep();
  }

  private async claim(runId: string): Promise<Claim | undefined> {
    const runIds = await this.runsOfJob(runId);
    const claimed = await ClaimedRuns.claim(this.prisma, this.changes, runIds);
    if (claimed.runs.length === 0) return undefined;
    this.active.add(claimed);
    const checkpoint = new JobCheckpoint(this.prisma, claimed, runIds[0]);
    return {
      lost: claimed.signal,
      work: (trainer, signal) => this.train(trainer, claimed, checkpoint, signal),
      async requeue() {
        const step = await checkpoint.keptStep();
        await claimed.write(() => ({ status: 'queued', step }));
      },
      fail: (error) => claimed.write(() => ({ status: 'failed', error, finishedAt: new Date() })),
      [Symbol.dispose]: () => void this.active.delete(claimed),
    };
  }

  private async runsOfJob(runId: string): Promise<string[]> {
    const job = await this.prisma.run.findUnique({ where: { id: runId }, select: { experimentId: true, job: true } });
    if (!job) return [];
    const runs = await this.prisma.run.findMany({ where: job, orderBy: { position: 'asc' }, select: { id: true } });
    return runs.map(({ id }) => id);
  }

  private async train(
    trainer: Trainer,
    claimed: ClaimedRuns,
    checkpoint: JobCheckpoint,
    signal: AbortSignal,
  ): Promise<void> {
    const first = await this.prisma.run.findUniqueOrThrow({
      where: { id: claimed.runs[0].id },
      include: WITH_STUDY_AND_STOCKS,
    });
    const study = studyNamed(first.experiment.study);
    const settings = claimed.runs.map((run) => run.settings as AnySettings);
    const stocks: StoredStock[] = [];
    for (const { id: stockId } of stocksOf(first)) {
      const launched = { experimentId: first.experimentId, stockId };
      stocks.push(await openLaunchedStock(this.prisma, launched, study.streams(settings[0])));
    }
    const dataFingerprint = fingerprintOf(stocks);

    const results = await study.train(trainer, {
      settings,
      stocks,
      backend: first.requestedBackend as BackendRequest,
      signal,
      onProgress(progress) {
        checkpoint.note(progress);
        return claimed.writeProgress(progress);
      },
      checkpoints: checkpoint.keeper(`${VERSION} ${dataFingerprint}`, this.checkpointSeconds),
      weightsOf: async (runId) => (await this.prisma.runWeights.findUnique({ where: { runId } }))?.safetensors,
    });
    await claimed.write((index) => {
      const { weights, ...result } = results[index];
      return {
        status: 'finished',
        step: result.steps,
        result: { ...result, resumes: checkpoint.resumes },
        weights: { create: { safetensors: new Uint8Array(weights) } },
        dataFingerprint,
        finishedAt: new Date(),
      };
    });
  }
}

function fingerprintOf(stocks: readonly StoredStock[]): string {
  const fingerprints = stocks.map(({ fingerprint }) => fingerprint);
  return stocks.length === 1 ? fingerprints[0] : createHash('sha256').update(fingerprints.join()).digest('hex');
}
