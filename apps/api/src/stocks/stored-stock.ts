import { createHash } from 'node:crypto';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Stream } from '../generated/enums.js';

/** About a megabyte, so that other queries get their turn on the embedded database. */
const BLOCKS_PER_PAGE = 8;

export interface StoredPage<Some extends Stream> {
  readonly stream: Some;
  readonly blocks: Uint8Array[];
}

/** Some streams of a stock, as they stood at one moment. */
export interface StoredStock<Some extends Stream = Stream> {
  readonly symbol: string;
  /** Null where the market's table applies. */
  readonly tick: string | null;
  /** Equal for equal data in these streams and an equal tick size. */
  readonly fingerprint: string;
  /** The encoded blocks, a few at a time: stream after stream as they were asked for, each in time order. */
  pages(): AsyncGenerator<StoredPage<Some>>;
}

/** The stock as it stands now. `dates` keeps only those days. */
export async function openStoredStock<Some extends Stream>(
  prisma: PrismaClient,
  stockId: string,
  streams: readonly Some[],
  dates?: readonly string[],
): Promise<StoredStock<Some>> {
  const { symbol, tick, tickSource } = await prisma.stock.findUniqueOrThrow({ where: { id: stockId } });
  const where = { stockId, date: dates && { in: [...dates] } };
  return openDays(prisma, { symbol, tick: tickSource === 'table' ? null : tick }, streams, where);
}

/** The stock as it stood when the experiment was launched. */
export async function openLaunchedStock<Some extends Stream>(
  prisma: PrismaClient,
  { experimentId, stockId }: { experimentId: string; stockId: string },
  streams: readonly Some[],
): Promise<StoredStock<Some>> {
  const { stock, tick, dayIds } = await prisma.experimentStock.findUniqueOrThrow({
    where: { experimentId_stockId: { experimentId, stockId } },
    include: { stock: { select: { symbol: true } } },
  });
  const where = { stockId, id: { in: dayIds } };
  const opened = await openDays(prisma, { symbol: stock.symbol, tick }, streams, where);
  // Counted last, since a withdrawn day never returns.
  if ((await prisma.stockDay.count({ where })) < dayIds.length) throw withdrawn(stock.symbol);
  return opened;
}

function withdrawn(symbol: string): Refusal {
  return new Refusal('CONFLICT', `Days of ${symbol} that this needs have been replaced or deleted. Launch it again.`);
}

async function openDays<Some extends Stream>(
  prisma: PrismaClient,
  { symbol, tick }: Pick<StoredStock, 'symbol' | 'tick'>,
  streams: readonly Some[],
  where: Prisma.StockDayWhereInput,
): Promise<StoredStock<Some>> {
  const days = await prisma.stockDay.findMany({
    where: { ...where, stream: { in: [...streams] } },
    orderBy: [{ stream: 'asc' }, { date: 'asc' }],
    select: {
      id: true,
      stream: true,
      date: true,
      digest: true,
      blocks: { select: { dayId: true, position: true }, orderBy: { position: 'asc' } },
    },
  });
  const content = JSON.stringify([tick, days.map(({ stream, date, digest }) => [stream, date, digest])]);
  return {
    symbol,
    tick,
    fingerprint: createHash('sha256').update(content).digest('hex'),
    async *pages() {
      for (const stream of new Set(streams)) {
        const keys = days.filter((day) => day.stream === stream).flatMap((day) => day.blocks);
        for (let first = 0; first < keys.length; first += BLOCKS_PER_PAGE) {
          const wanted = keys.slice(first, first + BLOCKS_PER_PAGE);
          const blocks = await prisma.block.findMany({
            where: { OR: wanted },
            orderBy: [{ firstNs: 'asc' }, { position: 'asc' }],
            select: { data: true },
          });
          if (blocks.length < wanted.length) throw withdrawn(symbol);
          yield { stream, blocks: blocks.map(({ data }) => data) };
        }
      }
    },
  };
}
