import { STREAMS } from '@lobscope/market/importing/types';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { Stream } from '../generated/enums.js';
import { openDays } from './stored-stock.js';

export function replacedMeanwhile(symbol: string): Refusal {
  return new Refusal('CONFLICT', `Days of ${symbol} were replaced or deleted just now. Try again.`);
}

/** A withdrawn day never returns, so whatever was read of these days before this check was whole. */
export async function checkStillStored(prisma: PrismaClient, symbol: string, dayIds: readonly string[]): Promise<void> {
  const stored = await prisma.stockDay.count({ where: { id: { in: [...dayIds] }, stockId: { not: null } } });
  if (stored < dayIds.length) throw replacedMeanwhile(symbol);
}

/** All the blocks of a few days at once, with each stream's in time order. */
export async function readWholeDays(
  prisma: PrismaClient,
  symbol: string,
  dayIds: readonly string[],
): Promise<Record<Stream, Uint8Array[]>> {
  const blocksOf: Record<Stream, Uint8Array[]> = { books: [], queues: [], events: [], labels: [] };
  const opened = await openDays(prisma, { symbol, tick: null }, STREAMS, { id: { in: [...dayIds] } });
  for await (const { stream, blocks } of opened.pages()) blocksOf[stream].push(...blocks);
  await checkStillStored(prisma, symbol, dayIds);
  return blocksOf;
}

/**
 * The block of another stream that holds the same ticks as a block of books. The two are published together, so the
 * import's id keeps out the blocks of a day that has just replaced this one.
 */
export async function readCompanionBlock(
  prisma: PrismaClient,
  { stockId, date, importId }: { stockId: string; date: string; importId: string },
  stream: Stream,
  position: number,
): Promise<Uint8Array | undefined> {
  const rows = await prisma.$queryRaw<{ data: Uint8Array }[]>`
    SELECT data FROM "Block" JOIN "StockDay" ON id = "dayId"
    WHERE "stockId" = ${stockId} AND stream = ${stream}::"Stream" AND date = ${date} AND "importId" = ${importId}
      AND position = ${position}`;
  return rows.at(0)?.data;
}
