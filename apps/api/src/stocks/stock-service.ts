import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { batchBy } from '../database/batching.js';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/shared-types.js';
import { readSnapshots } from './snapshots.js';
import type { Snapshot, Stock, TradingDay } from './stock-types.js';

/** Stocks with the totals of their days, in symbol order. */
export async function findStocks(
  prisma: Prisma.TransactionClient,
  query: { where?: Prisma.StockWhereInput } & Partial<Page>,
): Promise<Stock[]> {
  const stocks = await prisma.stock.findMany({ ...query, orderBy: { symbol: 'asc' } });
  const totals = await prisma.stockDay.groupBy({
    by: 'stockId',
    where: { stream: 'books', stockId: { in: stocks.map(({ id }) => id) } },
    _count: true,
    _sum: { ticks: true, unusableTicks: true },
    _min: { date: true, levels: true },
    _max: { date: true },
  });
  const totalsById = new Map(totals.map((total) => [total.stockId, total]));
  return stocks.map((stock) => {
    const total = totalsById.get(stock.id);
    return {
      ...stock,
      tick: Number(stock.tick),
      days: total?._count ?? 0,
      firstDay: total?._min.date ?? '',
      lastDay: total?._max.date ?? '',
      ticks: total?._sum.ticks ?? 0,
      unusableTicks: total?._sum.unusableTicks ?? 0,
      levels: total?._min.levels ?? 0,
      brokers: 0,
    };
  });
}

export class StockService {
  readonly daysOf = batchBy<TradingDay & { stockId: string | null }>(
    (day) => day.stockId,
    (ids) =>
      this.prisma.stockDay.findMany({ where: { stream: 'books', stockId: { in: ids } }, orderBy: { date: 'asc' } }),
  );

  constructor(private readonly prisma: PrismaClient) {}

  list(page: Page): Promise<Stock[]> {
    return findStocks(this.prisma, page);
  }

  async find(symbol: string): Promise<Stock | undefined> {
    return (await findStocks(this.prisma, { where: { symbol: canonicalSymbol(symbol) } }))[0];
  }

  /** The stocks in the order given, each once. */
  async require(spellings: readonly string[]): Promise<Stock[]> {
    const symbols = [...new Set(spellings.map(canonicalSymbol))];
    const found = await findStocks(this.prisma, { where: { symbol: { in: symbols } } });
    const missing = symbols.filter((symbol) => !found.some((stock) => stock.symbol === symbol));
    if (missing.length > 0)
      throw new Refusal('NOT_FOUND', `No books are stored for ${missing.join(', ')}. Import them first.`);
    return found.sort((a, b) => symbols.indexOf(a.symbol) - symbols.indexOf(b.symbol));
  }

  async setSector(symbol: string, sector: string | null): Promise<Stock> {
    const [stock] = await this.require([symbol]);
    await this.prisma.stock.update({ where: { id: stock.id }, data: { sector } });
    return { ...stock, sector };
  }

  async snapshots(symbol: string, from: string | undefined, page: Page): Promise<Snapshot[]> {
    const [stock] = await this.require([symbol]);
    return readSnapshots(this.prisma, stock, from, page);
  }
}
