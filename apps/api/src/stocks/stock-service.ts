import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { batchBy, batchWith } from '../database/batching.js';
import { holding } from '../database/text-search.js';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { readTicks, type TickRange } from './block-paging.js';
import type { DayRange } from './day-range.js';
import { sectorSpelling } from './sector-spelling.js';
import { snapshotView } from './snapshots.js';
import { stockCondition, type StockFilter } from './stock-filter.js';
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
  private readonly days = batchWith<TradingDay & { stockId: string }, DayRange & Partial<Page>>(
    ({ stockId }) => stockId,
    (ids, { from = null, to = null, skip = 0, take = null }) => this.prisma.$queryRaw`
      SELECT day.* FROM unnest(${ids}::text[]) AS stock (id), LATERAL (
        SELECT "stockId", date, max(ticks) FILTER (WHERE stream = 'books') AS ticks,
          max("unusableTicks") FILTER (WHERE stream = 'books') AS "unusableTicks",
          max(levels) FILTER (WHERE stream = 'books') AS levels,
          coalesce(max(ticks) FILTER (WHERE stream = 'queues'), 0) AS queues,
          coalesce(max(ticks) FILTER (WHERE stream = 'events'), 0) AS events
        FROM "StockDay"
        WHERE "stockId" = stock.id AND date BETWEEN coalesce(${from}::text, date) AND coalesce(${to}::text, date)
        GROUP BY "stockId", date HAVING bool_or(stream = 'books')
        ORDER BY date LIMIT ${take}::int OFFSET ${skip}::int
      ) day ORDER BY date`,
  );

  readonly importersOf = batchBy<{ stockId: string; authorId: string }>(
    ({ stockId }) => stockId,
    (ids) => this.prisma.$queryRaw`
      SELECT DISTINCT "stockId", "authorId" FROM "StockDay" JOIN "Import" ON "Import".id = "importId"
      WHERE "stockId" = ANY(${ids}::text[]) ORDER BY "authorId"`,
  );

  constructor(private readonly prisma: PrismaClient) {}

  async list(filter: StockFilter, page: Page): Promise<Stock[]> {
    return findStocks(this.prisma, { ...page, where: { ...(await stockCondition(this.prisma, filter)), ...HAS_DAYS } });
  }

  async count(filter: StockFilter): Promise<number> {
    return this.prisma.stock.count({ where: { ...(await stockCondition(this.prisma, filter)), ...HAS_DAYS } });
  }

  /** Its days with books, in order. */
  daysOf(stockId: string, choice: DayRange & Partial<Page> = {}): Promise<TradingDay[]> {
    return this.days(stockId, choice);
  }

  async find(symbol: string): Promise<Stock | undefined> {
    return (await findStocks(this.prisma, { where: { symbol: canonicalSymbol(symbol), ...HAS_DAYS } }))[0];
  }

  /** The stocks in the order given, each once. */
  async require(spellings: readonly string[]): Promise<Stock[]> {
    const symbols = [...new Set(spellings.map(canonicalSymbol))];
    const found = await findStocks(this.prisma, { where: { symbol: { in: symbols }, ...HAS_DAYS } });
    const bySymbol = new Map(found.map((stock) => [stock.symbol, stock]));
    const missing = symbols.filter((symbol) => !bySymbol.has(symbol));
    if (missing.length > 0)
      throw new Refusal('NOT_FOUND', `No books are stored for ${missing.join(', ')}. Import them first.`);
    return symbols.map((symbol) => bySymbol.get(symbol)!);
  }

  async sectors(search?: string, page?: Page): Promise<Sector[]> {
    const groups = await this.prisma.stock.groupBy({
      ...page,
      by: 'sector',
      where: { sector: (await holding(this.prisma, 'Stock.sector', search)) ?? { not: null }, ...HAS_DAYS },
      _count: true,
      orderBy: { sector: 'asc' },
    });
    return groups.map(({ sector, _count }) => ({ name: sector!, stocks: _count }));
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
