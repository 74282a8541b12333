import { Prisma } from '../generated/client.js';
import type { Stream } from '../generated/enums.js';

/** Records the days and tick that an experiment reads, so that its runs share them even if an import comes between. */
export async function pinStocks(
  transaction: Prisma.TransactionClient,
  experimentId: string,
  stockIds: readonly string[],
  streams: readonly Stream[],
  dates?: readonly string[],
): Promise<void> {
  const ofDates = dates ? Prisma.sql`AND date = ANY(${dates}::text[])` : Prisma.empty;
  await transaction.$executeRaw`
    INSERT INTO "ExperimentStock" ("experimentId", "stockId", tick, "dayIds")
    SELECT ${experimentId}, id, CASE WHEN "tickSource" <> 'table' THEN tick END,
      ARRAY(
        SELECT id FROM "StockDay" WHERE "stockId" = "Stock".id AND stream::text = ANY(${streams}::text[]) ${ofDates}
      )
    FROM "Stock" WHERE id = ANY(${stockIds}::text[])`;
}
