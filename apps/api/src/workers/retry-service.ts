import type { RunQueue } from '../jobs/run-queue.js';
import type { ServerParts } from '../server/parts.js';

/** Puts failed work back in the queue, as the same rows. */
export class RetryService {
  constructor(
    private readonly parts: ServerParts,
    private readonly queue: RunQueue,
  ) {}

  /** With `runId`, only that run. */
  async retryRuns(experimentId: string, runId?: string): Promise<void> {
    await this.parts.database.prisma.$transaction(async (transaction) => {
      const runs = await transaction.run.updateManyAndReturn({
        where: { experimentId, id: runId, status: 'failed' },
        data: { status: 'queued', error: null, step: 0, startedAt: null, finishedAt: null },
        select: { id: true, position: true, job: true },
      });
      const jobs = Map.groupBy(runs, ({ job }) => job);
      await transaction.curvePoint.deleteMany({ where: { runId: { in: runs.map(({ id }) => id) } } });
      // The checkpoint may be what failed.
      await transaction.checkpoint.updateMany({
        where: { run: { experimentId, job: { in: [...jobs.keys()] } } },
        data: { saveId: null, resumes: 0 },
      });
      await this.queue.add(
        'runs',
        [...jobs.values()].map(([run]) => run),
        transaction,
      );
    });
    this.announce(experimentId);
  }

  async retryScan(scanId: string): Promise<void> {
    await this.parts.database.prisma.$transaction(async (transaction) => {
      const stocks = await transaction.scanStock.updateManyAndReturn({
        where: { scanId, status: 'failed' },
        data: { status: 'queued', error: null },
        select: { id: true, position: true },
      });
      await this.queue.add('scans', stocks, transaction);
    });
    this.announce(scanId);
  }

  private announce(topic: string): void {
    this.queue.wake();
    this.parts.changes.publish(topic);
  }
}
