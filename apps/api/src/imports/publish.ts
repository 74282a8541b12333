import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import type { ListsEvent, StockEvent } from '@lobscope/market/importing/types';
import { marketOf } from '@lobscope/market/markets/registry';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { findStocks } from '../stocks/stock-service.js';
import type { PendingDay } from './pending-days.js';
import { publishLists } from './publish-lists.js';
import { publishStocks } from './publish-stocks.js';
import type { IncomingStock, PublishOptions } from './stock-plan.js';
import { checkStoredMarket } from './stored-market.js';
import { tickFromTable } from './tick-choice.js';

/** Publishing compares with what is stored, so two servers on one database must take turns. */
const PUBLISH_LOCK = 72707370;

export interface ImportContent {
  readonly stocks: readonly StockEvent[];
  readonly days: readonly PendingDay[];
  readonly lists: ListsEvent | undefined;
}

/** Makes an import's days and lists visible and marks it finished, all at once or not at all. */
export async function publish(
  prisma: PrismaClient,
  importId: string,
  content: ImportContent,
  options: PublishOptions,
): Promise<void> {
  const daysBySymbol = Map.groupBy(content.days, (day) => day.symbol);
  const incoming: IncomingStock[] = [];
  for (const event of content.stocks) {
    const days = daysBySymbol.get(event.symbol) ?? [];
    incoming.push({ event, days, tableTick: await latestTableTick(prisma, days) });
  }
  const { lists } = content;
  const counted = content.days.filter((day) => day.stream === 'books' || (day.stream === 'queues' && !options.market));

  await prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${PUBLISH_LOCK})`;
    const dropped = options.market ? await checkStoredMarket(transaction, options.market, options.replace) : [];
    if (lists) await publishLists(transaction, lists, options.replace);
    const outcomes = await publishStocks(transaction, incoming, options, dropped);
    const stocks = await findStocks(transaction, { where: { symbol: { in: [...outcomes.keys()] } } });
    const { count } = await transaction.import.updateMany({
      where: { id: importId, status: 'running' },
      data: {
        status: 'finished',
        progress: 1,
        ticksRead: counted.reduce((sum, day) => sum + day.ticks, 0),
        stocks: stocks.map((stock) => ({ ...stock, ...outcomes.get(stock.symbol) })),
        brokerNames: lists?.brokerNames.size,
        sectors: lists?.sectors.size,
      },
    });
    if (count === 0) throw new Refusal('CONFLICT', 'The import was stopped before it could be stored.');
  });
}

async function latestTableTick(prisma: PrismaClient, days: readonly PendingDay[]): Promise<string | undefined> {
  const books = days.filter((day) => day.stream === 'books');
  if (books.length === 0 || !marketOf(books[0].symbol)?.tickTable) return undefined;
  const latest = books.reduce((a, b) => (a.day > b.day ? a : b));
  const { data } = await prisma.block.findFirstOrThrow({ where: { dayId: latest.id }, orderBy: { position: 'desc' } });
  return tickFromTable(latest.symbol, decodeBookBlock(data));
}
