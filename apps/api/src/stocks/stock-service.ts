import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { batchBy } from '../database/batching.js';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/shared-types.js';
import { readTicks, type TickRange } from './block-paging.js';
import { sectorSpelling } from './sector-spelling.js';
import { snapshotView } from './snapshots.js';
import type { Sector, Snapshot, Stock, TradingDay } from './stock-types.js';

/** A stock that was deleted, or dropped from a simulated market, has no days, and stays only for its results. */
export const HAS_DAYS = { days: { some: {} } } satisfies Prisma.StockWhereInput;

/** Stocks with the totals of their days, in symbol order. */
export async function findStocks(
  prisma: Prisma.TransactionClient,
  query: { where?: Prisma.StockWhereInput } & Partial<Page>,
): Promise<Stock[]> {
  const stocks = await prisma.stock.findMany({ ...query, orderBy: { symbol: 'asc' } });
  const totals = await prisma.stockDay.groupBy({
    by: ['stockId', 'stream'],
    where: { stockId: { in: stocks.map(({ id }) => id) } },
    _count: true,
    _sum: { ticks: true, unusableTicks: true },
    _min: { date: true, levels: true },
    _max: { date: true },
  });
  const totalsById = Map.groupBy(totals, (total) => total.stockId);
  return stocks.map(({ simulation, ...stock }) => {
    const [books, queues, events, labels] = ['books', 'queues', 'events', 'labels'].map((stream) =>
      totalsById.get(stock.id)?.find((total) => total.stream === stream),
    );
    return {
      ...stock,
      tick: Number(stock.tick),
      informedBrokers: simulation ? stock.informedBrokers : null,
      days: books?._count ?? 0,
      firstDay: books?._min.date ?? '',
      lastDay: books?._max.date ?? '',
      ticks: books?._sum.ticks ?? 0,
      unusableTicks: books?._sum.unusableTicks ?? 0,
      levels: books?._min.levels ?? 0,
      events: events?._sum.ticks ?? 0,
      // Publishing never leaves a day of events without its books, so equal counts are the same days.
      feed: events && events._count === books?._count ? 'events' : 'snapshots',
      labelledDays: labels?._count ?? 0,
      queues: queues?._sum.ticks ?? 0,
      queueDays: queues?._count ?? 0,
    };
  });
}

export class StockService {
  readonly daysOf = batchBy<TradingDay & { stockId: string | null }>(
    (day) => day.stockId,
    async (ids) => {
      const days = await this.prisma.stockDay.findMany({
        where: { stockId: { in: ids } },
        orderBy: { date: 'asc' },
        select: { stockId: true, stream: true, date: true, ticks: true, unusableTicks: true, levels: true },
      });
      const counts = new Map(days.map(({ stockId, date, stream, ticks }) => [stockId + date + stream, ticks]));
      const books = days.filter(({ stream }) => stream === 'books');
      return books.map((day) => {
        const [queues, events] = ['queues', 'events'].map((stream) => counts.get(day.stockId + day.date + stream) ?? 0);
        return { ...day, queues, events };
      });
    },
  );

  readonly importersOf = batchBy<{ stockId: string; authorId: string }>(
    ({ stockId }) => stockId,
    (ids) => this.prisma.$queryRaw`
      SELECT DISTINCT "stockId", "authorId" FROM "StockDay" JOIN "Import" ON "Import".id = "importId"
      WHERE "stockId" = ANY(${ids}::text[]) ORDER BY "authorId"`,
  );

  constructor(private readonly prisma: PrismaClient) {}

  list(page: Page): Promise<Stock[]> {
    return findStocks(this.prisma, { ...page, where: HAS_DAYS });
  }

  /** Of the stocks whose days this person alone imported. */
  async symbolsImportedBy(authorId: string): Promise<string[]> {
    const where = { days: { every: { import: { authorId } } } };
    return (await this.prisma.stock.findMany({ where, select: { symbol: true } })).map(({ symbol }) => symbol);
  }

  async find(symbol: string): Promise<Stock | undefined> {
    return (await findStocks(this.prisma, { where: { symbol: canonicalSymbol(symbol), ...HAS_DAYS } }))[0];
  }

  /** The stocks in the order given, each once. */
  async require(spellings: readonly string[]): Promise<Stock[]> {
    const symbols = [...new Set(spellings.map(canonicalSymbol))];
    const found = await findStocks(this.prisma, { where: { symbol: { in: symbols }, ...HAS_DAYS } });
    const missing = symbols.filter((symbol) => !found.some((stock) => stock.symbol === symbol));
    if (missing.length > 0)
      throw new Refusal('NOT_FOUND', `No books are stored for ${missing.join(', ')}. Import them first.`);
    return found.sort((a, b) => symbols.indexOf(a.symbol) - symbols.indexOf(b.symbol));
  }

  async sectors(): Promise<Sector[]> {
    const groups = await this.prisma.stock.groupBy({
      by: 'sector',
      where: HAS_DAYS,
      _count: true,
      orderBy: { sector: 'asc' },
    });
    return groups.flatMap(({ sector, _count }) => (sector === null ? [] : { name: sector, stocks: _count }));
  }

  /** The stocks of some sectors, named in any letter case, in symbol order. */
  async inSectors(names: readonly string[]): Promise<Stock[]> {
    const known = (await this.sectors()).map(({ name }) => name);
    const sectors = names.flatMap((name) => {
      const spellings = known.filter((each) => each.toLowerCase() === name.trim().toLowerCase());
      if (spellings.length > 0) return spellings;
      const choice = known.length > 0 ? `The sectors are: ${known.join(', ')}.` : 'No stock has a sector yet.';
      throw new Refusal('NOT_FOUND', `No stock is in the sector "${name}". ${choice}`);
    });
    return findStocks(this.prisma, { where: { sector: { in: sectors }, ...HAS_DAYS } });
  }

  /** The named stocks and then those of the sectors, each once. */
  async select({
    stocks = [],
    sectors,
  }: {
    stocks?: readonly string[];
    sectors?: readonly string[];
  }): Promise<Stock[]> {
    const named = [...(await this.require(stocks)), ...(sectors ? await this.inSectors(sectors) : [])];
    return [...new Map(named.map((stock) => [stock.id, stock])).values()];
  }

  async setSector(symbol: string, name: string | null): Promise<Stock> {
    const [stock] = await this.require([symbol]);
    const sector = name && (await sectorSpelling(this.prisma, [stock.symbol]))(name);
    await this.prisma.stock.update({ where: { id: stock.id }, data: { sector } });
    return { ...stock, sector };
  }

  async snapshots(symbol: string, range: TickRange): Promise<Snapshot[]> {
    const [stock] = await this.require([symbol]);
    return readTicks(this.prisma, stock, snapshotView(stock.symbol), range);
  }
}
