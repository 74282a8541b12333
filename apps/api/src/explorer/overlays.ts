import type { PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import type { BookDay } from './day-types.js';
import type { AlertSpan, OverlayRun, OverlayScan } from './overlay-types.js';

/** A page of them, newest first, or only the one with this id. */
export type OverlayChoice = Page & { readonly id: string | null };

/** A day that was imported again with the same content is still the one that a run read. */
export function findRuns(prisma: PrismaClient, day: BookDay, { id, take, skip }: OverlayChoice): Promise<OverlayRun[]> {
  return prisma.$queryRaw`
    WITH page AS (
      SELECT run.id, name, "createdAt", position, "experimentId"
      FROM "RunStock" JOIN "Run" run ON run.id = "runId" JOIN "Experiment" experiment ON experiment.id = "experimentId"
      WHERE "stockId" = ${day.stockId} AND study = 'price' AND status = 'finished' AND "deletedAt" IS NULL
        AND run.id = coalesce(${id}, run.id)
      ORDER BY "createdAt" DESC, "experimentId", position LIMIT ${take} OFFSET ${skip}
    )
    SELECT id, name AS "experimentName", settings ->> 'model' AS model, (settings ->> 'horizon')::int AS horizon,
      (settings ->> 'seed')::float8 AS seed, "firstDay", "lastDay", "coversDay",
      coalesce((settings #>> '{application,simulated}')::boolean, false) AS "trainedOnSimulated",
      "coversDay" AND NOT (${day.id} = ANY("dayIds") OR EXISTS (
        SELECT FROM "StockDay" pinned
        WHERE pinned.id = ANY("dayIds") AND stream = 'books' AND date = ${day.date} AND digest = ${day.digest}
      )) AS "readOtherTicks"
    FROM page JOIN "Run" USING (id)
      JOIN "ExperimentStock" pin ON pin."experimentId" = page."experimentId" AND pin."stockId" = ${day.stockId},
      jsonb_to_record(result #> '{parts,test}') AS test ("firstDay" text, "lastDay" text),
      LATERAL (
        SELECT ${day.date} BETWEEN "firstDay" AND "lastDay"
          AND coalesce(settings #> '{application,days}' @> to_jsonb(${day.date}::text), true) AS "coversDay"
      ) coverage
    ORDER BY "createdAt" DESC, page."experimentId", page.position`;
}

export function findScans(
  prisma: PrismaClient,
  day: BookDay,
  { id, take, skip }: OverlayChoice,
): Promise<OverlayScan[]> {
  return prisma.$queryRaw`
    SELECT scan.id, name AS "experimentName", scan."createdAt", ${day.date} = ANY(dates[1:"scannedDays"]) AS "coversDay",
      scan."createdAt" < (SELECT "createdAt" FROM "Import" WHERE id = ${day.importId}) AS "precedesImport",
      (SELECT date FROM "Alert" WHERE "scanStockId" = job.id ORDER BY score DESC LIMIT 1) AS "topDay"
    FROM "ScanStock" job JOIN "Scan" scan ON scan.id = "scanId"
      JOIN "Run" run ON run.id = "runId" JOIN "Experiment" experiment ON experiment.id = "experimentId"
    WHERE "stockId" = ${day.stockId} AND scan.id = coalesce(${id}, scan.id)
    ORDER BY scan."createdAt" DESC, scan.id LIMIT ${take} OFFSET ${skip}`;
}

export async function findAlerts(prisma: PrismaClient, day: BookDay, scanId: string, page: Page): Promise<AlertSpan[]> {
  const alerts = await prisma.alert.findMany({
    ...page,
    where: { scanId, date: day.date, scanStock: { stockId: day.stockId } },
    orderBy: [{ score: 'desc' }, { firstNs: 'asc' }, { id: 'asc' }],
  });
  return alerts.map(({ firstNs, lastNs, decision, ...alert }) => ({
    ...alert,
    firstNs: Number(firstNs - day.startNs),
    lastNs: Number(lastNs - day.startNs),
    verdict: decision ?? 'unreviewed',
  }));
}
