import type { Prisma } from '../generated/client.js';

const STOCKS_LOCK = 72707370;

/** Publishing and deleting both compare with what is stored, so two servers on one database must take turns. */
export async function lockStocks(transaction: Prisma.TransactionClient): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${STOCKS_LOCK})`;
}

export async function recountBrokers(
  transaction: Prisma.TransactionClient,
  stockIds: readonly string[],
): Promise<void> {
  await transaction.$executeRaw`
    UPDATE "Stock" SET brokers =
      (SELECT count(DISTINCT broker) FROM "StockDay" d, unnest(d.brokers) broker WHERE d."stockId" = "Stock".id)
    WHERE id = ANY(${stockIds}::text[])`;
}

/** A stock without days keeps its row only for the results that name it. */
export async function dropUnusedStocks(
  transaction: Prisma.TransactionClient,
  stockIds: readonly string[],
): Promise<void> {
  if (stockIds.length === 0) return;
  const none = { none: {} };
  await transaction.stock.deleteMany({
    where: { id: { in: [...stockIds] }, days: none, runs: none, experiments: none, scans: none },
  });
}
