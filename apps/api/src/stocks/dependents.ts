import { UNFINISHED } from '../database/status.js';
import type { Prisma } from '../generated/client.js';
import type { DependentExperiment, Dependents, DependentScan } from './dependent-types.js';

type OfStock<Row> = Row & { stockId: string };

export const NO_DEPENDENTS: Dependents = { experiments: [], scans: [] };

/** What uses these published days, by the id of their stock. It takes two queries for any number of stocks. */
export async function findDependents(
  prisma: Prisma.TransactionClient,
  dayIds: readonly string[],
): Promise<(stockId: string) => Dependents> {
  if (dayIds.length === 0) return () => NO_DEPENDENTS;
  const experiments = byStock(await findExperiments(prisma, dayIds));
  const scans = byStock(await findScans(prisma, dayIds));
  return (stockId) => ({ experiments: experiments(stockId), scans: scans(stockId) });
}

function byStock<Row>(rows: OfStock<Row>[]): (stockId: string) => Row[] {
  const groups = Map.groupBy(rows, ({ stockId }) => stockId);
  return (stockId) => groups.get(stockId) ?? [];
}

/** Days are matched by their content, as `openLaunchedStock` matches them. */
function findExperiments(
  prisma: Prisma.TransactionClient,
  dayIds: readonly string[],
): Promise<OfStock<DependentExperiment>[]> {
  return prisma.$queryRaw`
    WITH asked AS (
      SELECT "stockId", stream, date, digest FROM "StockDay" WHERE id = ANY(${dayIds}::text[])
    ), pins AS MATERIALIZED (
      SELECT "experimentId", "stockId", unnest("dayIds") AS "dayId" FROM "ExperimentStock"
      WHERE "stockId" IN (SELECT "stockId" FROM asked)
    ), used AS (
      SELECT "experimentId", pins."stockId", count(DISTINCT asked.date)::int AS days
      FROM pins JOIN "StockDay" pinned ON pinned.id = "dayId"
        JOIN asked ON (asked."stockId", asked.stream, asked.date, asked.digest)
          = (pins."stockId", pinned.stream, pinned.date, pinned.digest)
      GROUP BY 1, 2
    )
    SELECT used."stockId", experiment.id, name, study, days, runs.*
    FROM used JOIN "Experiment" experiment ON experiment.id = used."experimentId", LATERAL (
      SELECT count(*) FILTER (WHERE status = 'finished')::int AS "finishedRuns",
        count(*) FILTER (WHERE status::text = ANY(${UNFINISHED}::text[]))::int AS "unfinishedRuns"
      FROM "Run" JOIN "RunStock" ON "runId" = "Run".id
      WHERE "Run"."experimentId" = experiment.id AND "RunStock"."stockId" = used."stockId"
    ) runs
    WHERE experiment."deletedAt" IS NULL
    ORDER BY experiment."createdAt", experiment.id`;
}

/** A scan names its days by date. One that has ended, and is older than a day's import, read an earlier day's books. */
function findScans(prisma: Prisma.TransactionClient, dayIds: readonly string[]): Promise<OfStock<DependentScan>[]> {
  return prisma.$queryRaw`
    WITH used AS (
      SELECT job.id, job."stockId", "scanId", job.status::text = ANY(${UNFINISHED}::text[]) AS unfinished,
        array_agg(day.date) AS dates
      FROM "StockDay" day JOIN "Import" import ON import.id = "importId"
        JOIN "ScanStock" job ON job."stockId" = day."stockId" JOIN "Scan" scan ON scan.id = "scanId"
      WHERE day.id = ANY(${dayIds}::text[]) AND stream = 'books' AND day.date = ANY(job.dates || "calibrationDays")
        AND (job.status::text = ANY(${UNFINISHED}::text[]) OR scan."createdAt" >= import."createdAt")
      GROUP BY job.id
    )
    SELECT used."stockId", scan.id, name, cardinality(dates) AS days, unfinished, found.*
    FROM used JOIN "Scan" scan ON scan.id = "scanId" JOIN "Run" run ON run.id = "runId"
      JOIN "Experiment" experiment ON experiment.id = "experimentId", LATERAL (
        SELECT count(DISTINCT alert.id)::int AS alerts, count(verdict.id)::int AS verdicts
        FROM "Alert" alert LEFT JOIN "Verdict" verdict ON "alertId" = alert.id
        WHERE "scanStockId" = used.id AND date = ANY(dates)
      ) found
    ORDER BY scan."createdAt", scan.id`;
}
