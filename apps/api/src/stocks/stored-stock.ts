import type { TickRule } from '@lobscope/market/book/tick-size';
import { createHash } from 'node:crypto';
import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Stream } from '../generated/enums.js';
import { readBlocks } from './block-cache.js';

/** About a megabyte, so that other queries get their turn on the embedded database. */
const BLOCKS_PER_PAGE = 8;

interface StoredPage<Some extends Stream> {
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
  const where = { stockId, date: dates && { in: [...dates] } };
  return openDays(prisma, await readTickRule(prisma, stockId), streams, where);
}

export async function readTickRule(prisma: PrismaClient, stockId: string): Promise<TickRule> {
  const { symbol, tick, tickSource } = await prisma.stock.findUniqueOrThrow({ where: { id: stockId } });
  return { symbol, tick: tickSource === 'table' ? null : tick };
}

/** The stock as it stood when the experiment was launched. A day that was stored again with the same content serves. */
export async function openLaunchedStock<Some extends Stream>(
  prisma: PrismaClient,
  { experimentId, stockId }: { experimentId: string; stockId: string },
  streams: readonly Some[],
): Promise<StoredStock<Some>> {
  const { stock, tick, dayIds } = await prisma.experimentStock.findUniqueOrThrow({
    where: { experimentId_stockId: { experimentId, stockId } },
    include: { stock: { select: { symbol: true } } },
  });
  const days = await prisma.$queryRaw<{ id: string }[]>`
    SELECT stored.id FROM "StockDay" pinned JOIN "StockDay" stored USING (stream, date, digest)
    WHERE pinned.id = ANY(${dayIds}::text[]) AND stored."stockId" = ${stockId}`;
  const where = { stockId, id: { in: days.map(({ id }) => id) } };
  const opened = await openDays(prisma, { symbol: stock.symbol, tick }, streams, where);
  // Counted last, since a withdrawn row never returns.
  if ((await prisma.stockDay.count({ where })) < dayIds.length) throw withdrawn(stock.symbol);
  return opened;
}

export function withdrawn(symbol: string): Refusal {
  return new Refusal('CONFLICT', `Days of ${symbol} that this needs have been replaced or deleted. Launch it again.`);
}

export async function openDays<Some extends Stream>(
  prisma: PrismaClient,
  { symbol, tick }: TickRule,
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
          const blocks = await readBlocks(prisma, wanted);
          if (blocks.length < wanted.length) throw withdrawn(symbol);
          yield { stream, blocks };
        }
      }
    },
  };
}
