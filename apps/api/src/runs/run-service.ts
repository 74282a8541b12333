import { setImmediate as nextTurn } from 'node:timers/promises';
import { batchBy } from '../database/batching.js';
import { UNFINISHED } from '../database/status.js';
import type { PrismaClient } from '../generated/client.js';
import type { Executor, RunQueue } from '../jobs/run-queue.js';
import type { Changes } from '../server/changes.js';
import { slicePage, type Page } from '../server/paging.js';
import type { CurvePoint } from './result-types.js';
import { RunChanges } from './run-changes.js';
import { RunReader } from './run-reader.js';
import type { Run } from './run-types.js';
import {
  versionsOfExperiments,
  versionsOfFirstFinished,
  versionsOfRuns,
  type ExperimentVersions,
} from './run-versions.js';

/** Sending to a socket with room never waits, so a long first answer would hold up every other request. */
const RUNS_PER_TURN = 25;

/** A deleted experiment's runs are not found here. */
export class RunService {
  private readonly reader: RunReader;
  private readonly runChanges: RunChanges;

  private readonly versions = batchBy<ExperimentVersions>(
    ({ experimentId }) => experimentId,
    (ids) => versionsOfExperiments(this.prisma, ids),
  );

  private readonly firstFinishedOnes = batchBy<Run>(
    (run) => run.experimentId,
    async (ids) => this.reader.read(await versionsOfFirstFinished(this.prisma, ids)),
  );

  private readonly curves = batchBy<{ runId: string; points: CurvePoint[] }>(
    ({ runId }) => runId,
    (ids) => this.prisma.$queryRaw`
      SELECT "runId", json_agg(point ORDER BY step) AS points
      FROM "CurvePoint" point WHERE "runId" = ANY(${ids}::text[]) GROUP BY "runId"`,
  );

  /** A subscription resolves one run at a time, so the runs that it read together share one read of their curves. */
  private readonly curveReaders = new WeakMap<Run, () => Promise<CurvePoint[]>>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly queue: RunQueue,
    private readonly executor: Pick<Executor, 'abort'>,
    private readonly changes: Changes,
  ) {
    this.reader = new RunReader(prisma);
    this.runChanges = new RunChanges(prisma, this.reader);
  }

  async find(id: string): Promise<Run | undefined> {
    return (await this.withIds([id]))[0];
  }

  async withIds(ids: string[]): Promise<Run[]> {
    return this.reader.read(await versionsOfRuns(this.prisma, ids));
  }

  async ofExperiment(experimentId: string, page: Partial<Page> = {}): Promise<Run[]> {
    return this.reader.read(slicePage(await this.versionsOf(experimentId), page));
  }

  async firstFinished(experimentId: string): Promise<Run | undefined> {
    return (await this.firstFinishedOnes(experimentId))[0];
  }

  curveOf(run: Run): Promise<CurvePoint[]> {
    return this.curveReaders.get(run)?.() ?? this.storedCurve(run.id);
  }

  /** Runs that have ended stay as they are. */
  async cancel(where: { id: string } | { experimentId: string }): Promise<void> {
    const cancelled = await this.prisma.run.updateManyAndReturn({
      where: { ...where, status: { in: UNFINISHED } },
      data: { status: 'cancelled', finishedAt: new Date() },
      select: { id: true, experimentId: true, attempt: true },
    });
    for (const { id } of cancelled) this.executor.abort(id);
    if (cancelled.length > 0) this.changes.publish(cancelled[0].experimentId);
    // One run's job stays, since other runs may share it.
    if ('experimentId' in where) await this.queue.remove(cancelled.flatMap(({ id, attempt }) => (attempt ? [] : id)));
  }

  watch(experimentId: string): AsyncIterableIterator<Run> {
    return this.changes.watch(experimentId, (wakeUps) => this.changedRuns(experimentId, wakeUps));
  }

  private async *changedRuns(experimentId: string, wakeUps: AsyncIterable<void>): AsyncGenerator<Run, void> {
    for await (const runs of this.runChanges.of(experimentId, wakeUps)) {
      let curves: Promise<CurvePoint[][]> | undefined;
      const readAll = (): Promise<CurvePoint[][]> =>
        (curves ??= Promise.all(runs.map(({ id }) => this.storedCurve(id))));
      runs.forEach((run, at) => this.curveReaders.set(run, async () => (await readAll())[at]));
      for (const [at, run] of runs.entries()) {
        yield run;
        if ((at + 1) % RUNS_PER_TURN === 0) await nextTurn();
      }
    }
  }

  private async versionsOf(experimentId: string): Promise<ExperimentVersions['runs']> {
    return (await this.versions(experimentId))[0]?.runs ?? [];
  }

  private async storedCurve(runId: string): Promise<CurvePoint[]> {
    return (await this.curves(runId))[0]?.points ?? [];
  }
}
