import { batchBy } from '../database/batching.js';
import { UNFINISHED } from '../database/status.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { RunExecutor } from '../jobs/run-executor.js';
import type { RunQueue } from '../jobs/run-queue.js';
import type { Changes } from '../server/changes.js';
import { RunChanges } from './run-changes.js';
import type { CurvePoint, Run } from './run-types.js';
import { toRun, WITH_STUDY_AND_STOCKS } from './run-view.js';

/** Few enough that other requests get their turn. */
const RUNS_PER_READ = 200;

export class RunService {
  readonly ofExperiment = batchBy<Run>(
    (run) => run.experimentId,
    (ids) => this.findMany({ experimentId: { in: ids } }),
  );

  readonly finishedOf = batchBy<Run>(
    (run) => run.experimentId,
    (ids) => this.findMany({ experimentId: { in: ids }, status: 'finished' }),
  );

  private readonly storedCurve = batchBy<CurvePoint & { runId: string }>(
    (point) => point.runId,
    (ids) => this.prisma.curvePoint.findMany({ where: { runId: { in: ids } }, orderBy: { step: 'asc' } }),
  );

  /** A subscription resolves one run at a time, so the runs that it read together share one read of their curves. */
  private readonly curveReaders = new WeakMap<Run, () => Promise<CurvePoint[]>>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly queue: RunQueue,
    private readonly executor: RunExecutor,
    private readonly changes: Changes,
  ) {}

  async find(id: string): Promise<Run | undefined> {
    return (await this.findMany({ id }))[0];
  }

  curveOf(run: Run): Promise<CurvePoint[]> {
    return this.curveReaders.get(run)?.() ?? this.storedCurve(run.id);
  }

  withIds(ids: string[]): Promise<Run[]> {
    return this.findMany({ id: { in: ids } });
  }

  async firstFinished(experimentId: string): Promise<Run | undefined> {
    return (await this.findMany({ experimentId, status: 'finished' }, 1))[0];
  }

  /** Runs that have ended stay as they are. */
  async cancel(where: { id: string } | { experimentId: string }): Promise<void> {
    const cancelled = await this.prisma.run.updateManyAndReturn({
      where: { ...where, status: { in: UNFINISHED } },
      data: { status: 'cancelled', finishedAt: new Date() },
      select: { id: true, experimentId: true, attempt: true },
    });
    for (const run of cancelled) {
      this.executor.abort(run.id);
      this.changes.publish(run.experimentId);
    }
    // One run's job stays, since other runs may share it.
    if ('experimentId' in where) await this.queue.remove(cancelled.flatMap(({ id, attempt }) => (attempt ? [] : id)));
  }

  watch(experimentId: string): AsyncIterableIterator<Run> {
    return this.changes.watch(experimentId, (wakeUps) => this.changedRuns(experimentId, wakeUps));
  }

  private async *changedRuns(experimentId: string, wakeUps: AsyncIterable<void>): AsyncGenerator<Run, void> {
    const changes = new RunChanges(this.prisma, experimentId);
    for await (const _ of wakeUps) {
      const ids = await changes.take();
      for (let first = 0; first < ids.length; first += RUNS_PER_READ) {
        const runs = await this.withIds(ids.slice(first, first + RUNS_PER_READ));
        let curves: Promise<CurvePoint[][]> | undefined;
        const readAll = (): Promise<CurvePoint[][]> =>
          (curves ??= Promise.all(runs.map(({ id }) => this.storedCurve(id))));
        runs.forEach((run, at) => this.curveReaders.set(run, async () => (await readAll())[at]));
        for (const run of runs) changes.noteSent(run);
        yield* runs;
      }
      if (changes.haveAllEnded) return;
    }
  }

  private async findMany(where: Prisma.RunWhereInput, take?: number): Promise<Run[]> {
    return (
      await this.prisma.run.findMany({ where, take, include: WITH_STUDY_AND_STOCKS, orderBy: { position: 'asc' } })
    ).map(toRun);
  }
}
