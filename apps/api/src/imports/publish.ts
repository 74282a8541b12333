import type { ListsEvent, StockEvent } from '@lobscope/market/importing/types';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { findStocks } from '../stocks/stock-service.js';
import { lockStocks } from '../stocks/stock-writes.js';
import type { PendingDay } from './pending-days.js';
import { publishLists } from './publish-lists.js';
import { authorOf } from './publish-rights.js';
import { publishStocks } from './publish-stocks.js';
import type { IncomingStock, PublishOptions } from './stock-plan.js';
import { checkStoredMarket } from './stored-market.js';
import { latestTableTick } from './tick-choice.js';

interface ImportContent {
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
    const [latest] = days.filter(({ stream }) => stream === 'books').sort((a, b) => b.day.localeCompare(a.day));
    incoming.push({ event, days, tableTick: latest && (await latestTableTick(prisma, event.symbol, latest.id)) });
  }
  const { lists } = content;
  const counted = content.days.filter((day) => day.stream === 'books' || (day.stream === 'queues' && !options.market));

  await prisma.$transaction(async (transaction) => {
    await lockStocks(transaction);
    const dropped = options.market ? await checkStoredMarket(transaction, options.market, options.replace) : [];
    const author = await authorOf(transaction, importId);
    if (lists) await publishLists(transaction, lists, options.replace && author.isOwner);
    const outcomes = await publishStocks(transaction, incoming, { ...options, author }, dropped);
    const stocks = await findStocks(transaction, { where: { symbol: { in: [...outcomes.keys()] } } });
    const { count } = await transaction.import.updateMany({
      where: { id: importId, status: 'running' },
      data: {
        status: 'finished',
        progress: 1,
        ticksRead: counted.reduce((sum, day) => sum + day.ticks, 0),
        stocks: stocks.map((stock) => ({
          ...stock,
          ...outcomes.get(stock.symbol),
        })) as unknown as Prisma.InputJsonArray,
        brokerNames: lists?.brokerNames.size,
        sectors: lists?.sectors.size,
      },
    });
    if (count === 0) throw new Refusal('CONFLICT', 'The import was stopped before it could be stored.');
  });
}
