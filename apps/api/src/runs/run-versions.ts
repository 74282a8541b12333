import type { PrismaClient } from '../generated/client.js';

/** Enough to tell whether a run has changed, at a small part of the cost of reading it. */
export interface RunVersion {
  readonly id: string;
  /** PostgreSQL's xmin: the transaction that last wrote the row, on whichever machine. */
  readonly rowVersion: string;
}

export interface ExperimentVersions {
  readonly experimentId: string;
  /** In order. */
  readonly runs: readonly RunVersion[];
}

// Each of these leaves out deleted experiments, and runs are read only through them.

export async function versionsOfExperiments(prisma: PrismaClient, ids: string[]): Promise<ExperimentVersions[]> {
  // One value for an experiment, since the driver's cost is by the row.
  const rows = await prisma.$queryRaw<{ experimentId: string; runs: [string, string][] | null }[]>`
    SELECT id AS "experimentId", (
      SELECT json_agg(json_build_array(run.id, run.xmin::text) ORDER BY position)
      FROM "Run" run WHERE "experimentId" = experiment.id
    ) AS runs
    FROM "Experiment" experiment WHERE id = ANY(${ids}::text[]) AND "deletedAt" IS NULL`;
  return rows.map(({ experimentId, runs }) => ({
    experimentId,
    runs: (runs ?? []).map(([id, rowVersion]) => ({ id, rowVersion })),
  }));
}

export function versionsOfRuns(prisma: PrismaClient, ids: readonly string[]): Promise<RunVersion[]> {
  return prisma.$queryRaw`
    SELECT run.id, run.xmin::text AS "rowVersion"
    FROM "Run" run JOIN "Experiment" experiment ON experiment.id = "experimentId"
    WHERE run.id = ANY(${ids}::text[]) AND "deletedAt" IS NULL
    ORDER BY position`;
}

export function versionsOfFirstFinished(prisma: PrismaClient, experimentIds: string[]): Promise<RunVersion[]> {
  return prisma.$queryRaw`
    SELECT first.* FROM "Experiment" experiment, LATERAL (
      SELECT run.id, run.xmin::text AS "rowVersion" FROM "Run" run
      WHERE "experimentId" = experiment.id AND status = 'finished' ORDER BY position LIMIT 1
    ) first
    WHERE experiment.id = ANY(${experimentIds}::text[]) AND "deletedAt" IS NULL`;
}
