import { randomUUID } from 'node:crypto';
import type { Prisma } from '../generated/client.js';
import { findDependents } from '../stocks/dependents.js';
import { sectorSpelling } from '../stocks/sector-spelling.js';
import { dropUnusedStocks, recountBrokers } from '../stocks/stock-writes.js';
import { checkMayChangeSettings, checkMayWithdraw, type Author } from './publish-rights.js';
import { planStock, type IncomingStock, type Outcome, type PublishOptions } from './stock-plan.js';

const DAY_FIELDS = { id: true, stream: true, date: true, digest: true, firstNs: true, lastNs: true } as const;

/** Takes a fixed number of queries for any number of stocks, since the whole server waits for them. */
export async function publishStocks(
  transaction: Prisma.TransactionClient,
  incoming: readonly IncomingStock[],
  options: PublishOptions & { readonly author: Author },
  droppedStockIds: readonly string[],
): Promise<Map<string, Outcome>> {
  const where = { symbol: { in: incoming.map(({ event }) => event.symbol) } };
  const storedRows = await transaction.stock.findMany({
    where,
    include: { days: { select: DAY_FIELDS, orderBy: { date: 'asc' } } },
  });
  await checkMayChangeSettings(transaction, options.author, storedRows, options);
  const storedBySymbol = new Map(storedRows.map((stock) => [stock.symbol, stock]));
  const listed = new Map(
    (await transaction.listedSector.findMany({ where })).map(({ symbol, sector }) => [symbol, sector]),
  );
  const spell = await sectorSpelling(transaction);

  const stocks = incoming.map((each) => {
    const { symbol, zone, simulated } = each.event;
    const stored = storedBySymbol.get(symbol);
    const usualSector = listed.get(symbol) ?? simulated?.sector;
    // A deleted stock's results are grouped by its sector, so that alone outlasts a deletion.
    const sector = options.sector ?? (stored?.days.length ? stored.sector : (stored?.sector ?? usualSector));
    const { tick, tickSource, ...plan } = planStock(each, stored, options);
    const row = {
      id: stored?.id ?? randomUUID(),
      symbol,
      zone,
      tick,
      tickSource,
      sector: sector && spell(sector),
      simulated: Boolean(simulated),
      simulation: options.market,
      informedBrokers: simulated?.informedBrokers ?? [],
    };
    return { row, ...plan, hasQueues: each.days.some(({ stream }) => stream === 'queues') };
  });
  const withdrawnDayIds = stocks.flatMap((stock) => stock.withdrawnDayIds);
  await checkMayWithdraw(transaction, options.author, { dayIds: withdrawnDayIds, stockIds: droppedStockIds });
  const usedBy = await findDependents(
    transaction,
    stocks.flatMap(({ lostDayIds }) => lostDayIds),
  );

  await transaction.$executeRaw`
    INSERT INTO "Stock" (id, symbol, zone, tick, "tickSource", sector, simulated, simulation, "informedBrokers")
    SELECT id, symbol, zone, tick, "tickSource", sector, simulated, simulation, "informedBrokers"
    FROM jsonb_populate_recordset(NULL::"Stock", ${JSON.stringify(stocks.map(({ row }) => row))}::jsonb)
    ON CONFLICT (id) DO UPDATE SET zone = excluded.zone, tick = excluded.tick, "tickSource" = excluded."tickSource",
      sector = excluded.sector, simulation = excluded.simulation, "informedBrokers" = excluded."informedBrokers"`;
  await transaction.$executeRaw`
    UPDATE "StockDay" SET "stockId" = NULL, "replacedAt" = now()
    WHERE id = ANY(${withdrawnDayIds}::text[]) OR "stockId" = ANY(${droppedStockIds}::text[])`;
  const owners = stocks.flatMap(({ row, publishedDayIds }) => publishedDayIds.map(() => row.id));
  await transaction.$executeRaw`
    UPDATE "StockDay" SET "stockId" = published.owner
    FROM unnest(${stocks.flatMap((stock) => stock.publishedDayIds)}::text[], ${owners}::text[]) published (id, owner)
    WHERE "StockDay".id = published.id`;
  await recountBrokers(
    transaction,
    stocks.flatMap(({ row, hasQueues }) => (hasQueues ? row.id : [])),
  );
  await dropUnusedStocks(transaction, droppedStockIds);
  return new Map(stocks.map(({ row, outcome }) => [row.symbol, { ...outcome, usedBy: usedBy(row.id) }]));
}
