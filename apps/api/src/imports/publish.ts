import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import type { StockEvent } from '@lobscope/market/importing/types';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { findStocks } from '../stocks/stock-service.js';
import type { ImportedStock } from './import-types.js';
import type { PendingDay } from './pending-days.js';
import { chooseTick, tickFromTable } from './tick-choice.js';

/** Publishing compares with what is stored, so two servers on one database must take turns. */
const PUBLISH_LOCK = 72707370;

export interface PublishOptions {
  readonly sector?: string;
  readonly tick?: string;
  readonly replace: boolean;
}

interface IncomingStock {
  readonly event: StockEvent;
  readonly days: readonly PendingDay[];
  readonly tableTick: string | undefined;
}

type Outcome = Pick<ImportedStock, 'symbol' | 'zoneSource' | 'addedDays' | 'unchangedDays' | 'replacedDays'>;

/** Makes an import's days visible and marks it finished, all at once or not at all. */
export async function publish(
  prisma: PrismaClient,
  importId: string,
  read: { stocks: readonly StockEvent[]; days: readonly PendingDay[] },
  options: PublishOptions,
): Promise<void> {
  const daysBySymbol = Map.groupBy(read.days, (day) => day.symbol);
  const incoming: IncomingStock[] = [];
  for (const event of read.stocks) {
    const days = daysBySymbol.get(event.symbol) ?? [];
    const latest = days.reduce((a, b) => (a.day > b.day ? a : b));
    const { data } = await prisma.snapshotBlock.findFirstOrThrow({
      where: { dayId: latest.id },
      orderBy: { position: 'desc' },
    });
    incoming.push({ event, days, tableTick: tickFromTable(event.symbol, decodeBookBlock(data)) });
  }

  await prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${PUBLISH_LOCK})`;
    const outcomes = new Map<string, Outcome>();
    for (const stock of incoming) outcomes.set(stock.event.symbol, await publishStock(transaction, stock, options));
    const stocks = await findStocks(transaction, { where: { symbol: { in: [...outcomes.keys()] } } });
    const { count } = await transaction.import.updateMany({
      where: { id: importId, status: 'running' },
      data: {
        status: 'finished',
        progress: 1,
        ticksRead: read.days.reduce((sum, day) => sum + day.ticks, 0),
        stocks: stocks.map((stock) => ({ ...stock, ...outcomes.get(stock.symbol) })),
      },
    });
    if (count === 0) throw new Refusal('CONFLICT', 'The import was stopped before it could be stored.');
  });
}

async function publishStock(
  transaction: Prisma.TransactionClient,
  incoming: IncomingStock,
  options: PublishOptions,
): Promise<Outcome> {
  const { symbol, zone, zoneSource } = incoming.event;
  const stored = await transaction.stock.findUnique({
    where: { symbol },
    include: { days: { where: { stream: 'books' }, select: { id: true, date: true, digest: true } } },
  });
  if (stored && stored.zone !== zone) {
    throw new Refusal('BAD_USER_INPUT', `${symbol} is stored with the zone ${stored.zone}, not ${zone}.`);
  }
  const storedDays = new Map(stored?.days.map((day) => [day.date, day]));
  const changed = incoming.days.filter((day) => storedDays.get(day.day)?.digest !== day.digest);
  const replaced = changed.flatMap((day) => storedDays.get(day.day) ?? []);
  if (replaced.length > 0 && !options.replace) {
    const dates = replaced.slice(0, 5).map((day) => day.date);
    const more = replaced.length > dates.length ? ` and ${replaced.length - dates.length} more days` : '';
    throw new Refusal(
      'CONFLICT',
      `${symbol} already has different books for ${dates.join(', ')}${more}. Nothing was stored. Use --replace to overwrite them.`,
    );
  }

  const { tick, tickSource } = chooseTick(incoming.event, options.tick, stored, incoming.tableTick);
  const details = { tick, tickSource, sector: options.sector };
  const { id: stockId } = await transaction.stock.upsert({
    where: { symbol },
    create: { symbol, zone, ...details },
    update: details,
  });
  const among = (days: readonly { id: string }[]): Prisma.StockDayWhereInput => ({
    id: { in: days.map(({ id }) => id) },
  });
  await transaction.stockDay.updateMany({ where: among(replaced), data: { stockId: null, replacedAt: new Date() } });
  await transaction.stockDay.updateMany({ where: among(changed), data: { stockId } });
  return {
    symbol,
    zoneSource,
    addedDays: changed.length - replaced.length,
    unchangedDays: incoming.days.length - changed.length,
    replacedDays: replaced.length,
  };
}
