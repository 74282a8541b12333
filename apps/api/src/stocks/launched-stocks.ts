import type { StockSummary } from '@lobscope/ml/comparison/tables';
import type { PrismaClient } from '../generated/client.js';

/**
 * An experiment's stocks in symbol order, with the totals of the days that it was launched on. Only the sector is
 * today's. Under a table, the tick is the one that the import of the last of those days recorded.
 */
export function findLaunchedStocks(prisma: PrismaClient, experimentId: string): Promise<StockSummary[]> {
  return prisma.$queryRaw`
    SELECT symbol, sector, simulated, books.days, books.ticks, books."unusableTicks",
      coalesce(pin.tick, (
        SELECT jsonb_path_query_first(stocks, '$[*] ? (@.id == $id).tick', jsonb_build_object('id', stock.id))::text
        FROM "Import" WHERE id = books."lastImportId"
      ), stock.tick)::float8 AS tick,
      (SELECT count(DISTINCT broker)::int FROM "StockDay" day, unnest(day.brokers) broker WHERE day.id = ANY("dayIds"))
        AS brokers
    FROM "ExperimentStock" pin JOIN "Stock" stock ON stock.id = pin."stockId", LATERAL (
      SELECT count(*)::int AS days, coalesce(sum(ticks), 0)::float8 AS ticks,
        coalesce(sum("unusableTicks"), 0)::float8 AS "unusableTicks",
        (array_agg("importId" ORDER BY date DESC))[1] AS "lastImportId"
      FROM "StockDay" WHERE id = ANY("dayIds") AND stream = 'books'
    ) books
    WHERE "experimentId" = ${experimentId}
    ORDER BY symbol`;
}
