import { createHash } from 'node:crypto';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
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

/** `dates` keeps only those days. */
export async function openStoredStock<Some extends Stream>(
  prisma: PrismaClient,
  stockId: string,
  streams: readonly Some[],
  dates?: readonly string[],
): Promise<StoredStock<Some>> {
  const stock = await prisma.stock.findUniqueOrThrow({ where: { id: stockId } });
  const days = await prisma.stockDay.findMany({
    where: { stockId, stream: { in: [...streams] }, date: dates && { in: [...dates] } },
    orderBy: [{ stream: 'asc' }, { date: 'asc' }],
    select: {
      id: true,
      stream: true,
      date: true,
      digest: true,
      blocks: { select: { dayId: true, position: true }, orderBy: { position: 'asc' } },
    },
  });
  const tick = stock.tickSource === 'table' ? null : stock.tick;
  const content = JSON.stringify([tick, days.map(({ stream, date, digest }) => [stream, date, digest])]);
  return {
    symbol: stock.symbol,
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
          if (blocks.length < wanted.length) {
            throw new Refusal(
              'CONFLICT',
              `Days of ${stock.symbol} were replaced while this run read them. Launch it again.`,
            );
          }
          yield { stream, blocks: blocks.map(({ data }) => data) };
        }
      }
    },
  };
}
