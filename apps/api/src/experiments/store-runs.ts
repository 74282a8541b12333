import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Prisma } from '../generated/client.js';
import type { LaunchPlan } from './studies/study.js';

/**
 * Stores each job's runs for each set of stocks, after those of the earlier plans, and gives the first run of every job.
 * The database does the pairing: Prisma takes seconds over thousands of rows, and the embedded database answers nobody
 * else meanwhile.
 */
export function storeRuns(
  transaction: Prisma.TransactionClient,
  experimentId: string,
  { stockSets, jobs }: LaunchPlan,
  backend: BackendRequest,
  earlier: { runs: number; trainings: number },
): Promise<{ id: string; position: number }[]> {
  const ofOneSet = jobs
    .flatMap((runs, job) => runs.map((settings) => ({ job, settings })))
    .map((run, place) => ({ ...run, place }));
  const members = stockSets.flatMap((stocks, stockSet) => stocks.map(({ id }) => ({ stockSet, stockId: id })));
  return transaction.$queryRaw`
    WITH runs AS (
      INSERT INTO "Run" (id, "experimentId", "requestedBackend", settings, position, job)
      SELECT gen_random_uuid()::text, ${experimentId}, ${backend}, settings,
        ${earlier.runs}::int + "stockSet" * ${ofOneSet.length}::int + place,
        ${earlier.trainings}::int + "stockSet" * ${jobs.length}::int + job
      FROM generate_series(0, ${stockSets.length - 1}::int) AS "stockSet",
        jsonb_to_recordset(${JSON.stringify(ofOneSet)}::jsonb) AS run (place int, job int, settings jsonb)
      RETURNING id, position, job
    ), links AS (
      INSERT INTO "RunStock" ("runId", "stockId")
      SELECT id, "stockId"
      FROM runs JOIN jsonb_to_recordset(${JSON.stringify(members)}::jsonb) AS member ("stockSet" int, "stockId" text)
        ON "stockSet" = (position - ${earlier.runs}::int) / ${ofOneSet.length}::int
    )
    SELECT DISTINCT ON (job) id, position FROM runs ORDER BY job, position`;
}
