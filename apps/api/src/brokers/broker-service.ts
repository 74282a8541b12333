import { tickTimeNs } from '@lobscope/market/book/block';
import { holding } from '../database/text-search.js';
import type { PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { readTicks, type TickRange } from '../stocks/block-paging.js';
import type { StockService } from '../stocks/stock-service.js';
import type { Stock } from '../stocks/stock-types.js';
import { parseTime } from '../stocks/tick-times.js';
import type { Broker, BrokerFilter, BrokerQueue, QueuePair } from './broker-types.js';
import { queueView, sideAt } from './queue-view.js';

export class BrokerService {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly stocks: StockService,
  ) {}

  async list({ search, number }: BrokerFilter, page: Page): Promise<Broker[]> {
    const where = { name: await holding(this.prisma, 'Broker.name', search), number: number ?? undefined };
    return this.prisma.broker.findMany({ ...page, where, orderBy: { number: 'asc' } });
  }

  async queues(symbol: string, range: TickRange): Promise<BrokerQueue[]> {
    const [stock] = await this.stocks.require([symbol]);
    const queues = await readTicks(this.prisma, stock, queueView, range);
    await this.addNames(stock, queues);
    return queues;
  }

  async queuesAt(symbol: string, timeText: string): Promise<QueuePair> {
    const [stock] = await this.stocks.require([symbol]);
    const time = parseTime('time', timeText, stock.zone);
    const timeNs = time.epochNanoseconds;
    const date = time.toPlainDate().toString();
    const keys = await this.prisma.block.findMany({
      where: { day: { stockId: stock.id, stream: 'queues', date }, firstNs: { lte: timeNs } },
      orderBy: { position: 'desc' },
      select: { dayId: true, position: true },
    });
    const pair: QueuePair = {};
    for (const key of keys) {
      const { data } = await this.prisma.block.findUniqueOrThrow({ where: { dayId_position: key } });
      const { block, itemAt } = queueView.open(data);
      for (let queue = block.sides.length - 1; queue >= 0; queue--) {
        if (tickTimeNs(block, queue) <= timeNs) pair[sideAt(block, queue)] ??= itemAt(queue);
      }
      if (pair.bid && pair.ask) break;
    }
    await this.addNames(stock, Object.values(pair) as BrokerQueue[]);
    return pair;
  }

  /** A simulated broker's number is drawn at random, so the real firm with that number has nothing to do with it. */
  private async addNames(stock: Stock, queues: readonly BrokerQueue[]): Promise<void> {
    if (stock.simulated) return;
    const entries = queues.flatMap((queue) => queue.entries);
    const numbers = [...new Set(entries.map(({ broker }) => broker))];
    const brokers = await this.prisma.broker.findMany({ where: { number: { in: numbers } } });
    const names = new Map(brokers.map(({ number, name }) => [number, name]));
    for (const entry of entries) entry.name = names.get(entry.broker) ?? null;
  }
}
