import type { RunProgress } from '@lobscope/ml/study/run-hooks';
import { UNFINISHED } from '../database/status.js';
import { Prisma, type PrismaClient, type Run } from '../generated/client.js';
import { VERSION } from '../installation.js';
import type { Changes } from '../server/changes.js';
import { LIMIT_IDLING } from './idle-limit.js';

type Write<Written> = (transaction: Prisma.TransactionClient) => Promise<Written>;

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
        data: { status: 'running', attempt: { increment: 1 }, startedAt: new Date(), version: VERSION },
      });
      if (!run) continue;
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
    for (const [index, run] of this.runs.entries()) {
      const written = await this.ifOwned(run, (transaction) =>
        transaction.run.update({ where: { id: run.id }, data: dataFor(index), select: { id: true } }),
      );
      if (written) this.changes.publish(run.experimentId);
    }
  }

  /** Like `write`, in one statement a run, since nearly all writes are these. */
  async writeProgress({ step, plannedSteps, point }: RunProgress): Promise<void> {
    for (const run of this.runs) {
      if (!this.owned.has(run.id)) continue;
      const written = await this.prisma.$executeRaw`
        WITH owned AS (
          UPDATE "Run" SET step = ${step}, "plannedSteps" = ${plannedSteps} WHERE ${isStillOurs(run)} RETURNING id
        ), curve AS (
          INSERT INTO "CurvePoint"
            ("runId", trial, step, epoch, "trainSeconds", "trainLoss", "validationLoss", "validationF1")
          SELECT id, ${point?.trial}::int, ${point?.step}::int, ${point?.epoch}::float, ${point?.trainSeconds}::float,
            ${point?.trainLoss}::float, ${point?.validationLoss}::float, ${point?.validationF1}::float
          FROM owned WHERE ${point !== undefined}::boolean
        )
        SELECT FROM owned`;
      if (written) this.changes.publish(run.experimentId);
      else this.lose(run.id);
    }
  }

  /** Writes what belongs to the whole job, once, if any of its runs is still owned. */
  async writeShared<Written extends object>(write: Write<Written>): Promise<Written | undefined> {
    for (const run of this.runs) {
      const written = await this.ifOwned(run, write);
      if (written) return written;
    }
    return undefined;
  }

  private async ifOwned<Written extends object>(run: Run, write: Write<Written>): Promise<Written | undefined> {
    if (!this.owned.has(run.id)) return undefined;
    const written = await this.prisma.$transaction(async (transaction) => {
      const locked = await transaction.$executeRaw`
        SELECT ${LIMIT_IDLING} FROM "Run" WHERE ${isStillOurs(run)} FOR NO KEY UPDATE`;
      return locked ? write(transaction) : undefined;
    });
    if (!written) this.lose(run.id);
    return written;
  }
}

/** The fence: a condition on "Run" that only its latest attempt meets, and only until the run has ended. */
function isStillOurs({ id, attempt }: Run): Prisma.Sql {
  return Prisma.sql`id = ${id} AND attempt = ${attempt} AND status = 'running'`;
}
