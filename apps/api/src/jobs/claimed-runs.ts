import { UNFINISHED } from '../database/status.js';
import type { Prisma, PrismaClient, Run } from '../generated/client.js';
import { VERSION } from '../installation.js';
import type { Changes } from '../server/changes.js';

/**
 * The runs of one job that one attempt owns. It loses a run when that is cancelled, or when a later attempt begins.
 * Each statement locks one run, so none can deadlock with the cancellation of a whole experiment.
 */
export class ClaimedRuns {
  private readonly owned: Set<string>;
  private readonly allLost = new AbortController();

  private constructor(
    private readonly prisma: PrismaClient,
    private readonly changes: Changes,
    readonly runs: readonly Run[],
  ) {
    this.owned = new Set(runs.map(({ id }) => id));
  }

  /** Takes those of the runs that have not ended. */
  static async claim(prisma: PrismaClient, changes: Changes, runIds: readonly string[]): Promise<ClaimedRuns> {
    const runs: Run[] = [];
    for (const id of runIds) {
      const [run] = await prisma.run.updateManyAndReturn({
        where: { id, status: { in: UNFINISHED } },
        data: { status: 'running', attempt: { increment: 1 }, step: 0, startedAt: new Date(), version: VERSION },
      });
      if (!run) continue;
      if (run.attempt > 1) await prisma.curvePoint.deleteMany({ where: { runId: id } });
      changes.publish(run.experimentId);
      runs.push(run);
    }
    return new ClaimedRuns(prisma, changes, runs);
  }

  /** Aborted once no run is left to train for. */
  get signal(): AbortSignal {
    return this.allLost.signal;
  }

  lose(runId: string): void {
    if (this.owned.delete(runId) && this.owned.size === 0) this.allLost.abort();
  }

  /** Writes to each run that is still owned. */
  async write(dataFor: (index: number) => Prisma.RunUpdateInput): Promise<void> {
    for (const [index, { id, attempt, experimentId }] of this.runs.entries()) {
      if (!this.owned.has(id)) continue;
      const isOurs = await this.prisma.$transaction(async (transaction) => {
        const locked = await transaction.$executeRaw`
          SELECT 1 FROM "Run" WHERE id = ${id} AND attempt = ${attempt} AND status = 'running' FOR UPDATE`;
        if (locked) await transaction.run.update({ where: { id }, data: dataFor(index), select: { id: true } });
        return locked > 0;
      });
      if (isOurs) this.changes.publish(experimentId);
      else this.lose(id);
    }
  }
}
