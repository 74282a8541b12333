import { batchBy } from '../database/batching.js';
import { isFinal, UNFINISHED } from '../database/status.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { RunExecutor } from '../jobs/run-executor.js';
import type { Changes } from '../server/changes.js';
import type { CurvePoint, Run } from './run-types.js';
import { toRun, WITH_STUDY_AND_STOCKS } from './run-view.js';

export class RunService {
  readonly ofExperiment = batchBy<Run>(
    (run) => run.experimentId,
    (ids) => this.findMany({ experimentId: { in: ids } }),
  );

  readonly curveOf = batchBy<CurvePoint & { runId: string }>(
    (point) => point.runId,
    (ids) => this.prisma.curvePoint.findMany({ where: { runId: { in: ids } }, orderBy: { step: 'asc' } }),
  );

  constructor(
    private readonly prisma: PrismaClient,
    private readonly executor: RunExecutor,
    private readonly changes: Changes,
  ) {}

  async find(id: string): Promise<Run | undefined> {
    return (await this.findMany({ id }))[0];
  }

  /** Runs that have ended stay as they are. A cancelled run's job stays queued, and ends as soon as it is taken. */
  async cancel(where: { id: string } | { experimentId: string }): Promise<void> {
    const cancelled = await this.prisma.run.updateManyAndReturn({
      where: { ...where, status: { in: UNFINISHED } },
      data: { status: 'cancelled', finishedAt: new Date() },
      select: { id: true, experimentId: true },
    });
    for (const run of cancelled) {
      this.executor.abort(run.id);
      this.changes.publish(run.experimentId);
    }
  }

  watch(experimentId: string): AsyncIterableIterator<Run> {
    return this.changes.watch(experimentId, (wakeUps) => this.changedRuns(experimentId, wakeUps));
  }

  private async *changedRuns(experimentId: string, wakeUps: AsyncIterable<void>): AsyncGenerator<Run, void> {
    const sent = new Map<string, string>();
    for await (const _ of wakeUps) {
      const states = await this.prisma.run.findMany({
        where: { experimentId },
        select: { id: true, status: true, step: true, plannedSteps: true, _count: { select: { curve: true } } },
      });
      const changed = states.filter((state) => sent.get(state.id) !== JSON.stringify(state));
      for (const state of changed) sent.set(state.id, JSON.stringify(state));
      if (changed.length > 0) yield* await this.findMany({ id: { in: changed.map(({ id }) => id) } });
      if (states.every(({ status }) => isFinal(status))) return;
    }
  }

  private async findMany(where: Prisma.RunWhereInput): Promise<Run[]> {
    return (
      await this.prisma.run.findMany({ where, include: WITH_STUDY_AND_STOCKS, orderBy: { position: 'asc' } })
    ).map(toRun);
  }
}
