import { createHash } from 'node:crypto';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';

/** About a megabyte, so that other queries get their turn on the embedded database. */
const BLOCKS_PER_PAGE = 8;

/** A stock's books as they stood at one moment. */
export interface StoredBooks {
  readonly symbol: string;
  /** Null where the market's table applies. */
  readonly tick: string | null;
  /** Equal for equal data and tick size. */
  readonly fingerprint: string;
  /** The encoded blocks in time order, a few at a time. */
  pages(): AsyncGenerator<Uint8Array[]>;
}

export async function openStoredBooks(prisma: PrismaClient, stockId: string): Promise<StoredBooks> {
  const stock = await prisma.stock.findUniqueOrThrow({ where: { id: stockId } });
  const days = await prisma.stockDay.findMany({
    where: { stockId, stream: 'books' },
    orderBy: { date: 'asc' },
    select: {
      id: true,
      date: true,
      digest: true,
      snapshots: { select: { position: true }, orderBy: { position: 'asc' } },
    },
  });
  const tick = stock.tickSource === 'table' ? null : stock.tick;
  const content = JSON.stringify([tick, days.map(({ date, digest }) => [date, digest])]);
  const keys = days.flatMap((day) => day.snapshots.map(({ position }) => ({ dayId: day.id, position })));
  return {
    symbol: stock.symbol,
    tick,
    fingerprint: createHash('sha256').update(content).digest('hex'),
    async *pages() {
      for (let first = 0; first < keys.length; first += BLOCKS_PER_PAGE) {
        const wanted = keys.slice(first, first + BLOCKS_PER_PAGE);
        const blocks = await prisma.snapshotBlock.findMany({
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
        yield blocks.map(({ data }) => data);
      }
    },
  };
}
