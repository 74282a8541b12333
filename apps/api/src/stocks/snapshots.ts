import { tickTimeNs, type BookBlock } from '@lobscope/market/book/block';
import { decodeBookBlock } from '@lobscope/market/book/block-codec';
import { formatDecimal } from '@lobscope/market/book/decimal';
import { usableTicks } from '@lobscope/market/book/usable';
import { Temporal } from 'temporal-polyfill';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { Page } from '../server/shared-types.js';
import type { BookLevel, Snapshot, Stock } from './stock-types.js';

const LATEST_NS = 2n ** 63n - 1n;

export async function readSnapshots(
  prisma: PrismaClient,
  stock: Stock,
  from: string | undefined,
  page: Page,
): Promise<Snapshot[]> {
  const fromNs = from ? parseTimeNs(from, stock.zone) : -LATEST_NS;
  const stored = await prisma.snapshotBlock.findMany({
    where: { day: { stockId: stock.id }, lastNs: { gte: fromNs } },
    orderBy: [{ firstNs: 'asc' }, { position: 'asc' }],
    select: { dayId: true, position: true, firstNs: true, ticks: true },
  });
  const snapshots: Snapshot[] = [];
  let toSkip = page.skip;
  for (const { dayId, position, firstNs, ticks } of stored) {
    if (snapshots.length === page.take) break;
    if (firstNs >= fromNs && ticks <= toSkip) {
      toSkip -= ticks;
      continue;
    }
    const { data } = await prisma.snapshotBlock.findUniqueOrThrow({ where: { dayId_position: { dayId, position } } });
    const block = decodeBookBlock(data);
    const usable = new Set(usableTicks(block, stock.symbol));
    for (let tick = 0; tick < ticks && snapshots.length < page.take; tick++) {
      if (tickTimeNs(block, tick) < fromNs) continue;
      if (toSkip > 0) toSkip--;
      else snapshots.push(toSnapshot(block, tick, usable.has(tick)));
    }
  }
  return snapshots;
}

function toSnapshot(block: BookBlock, tick: number, usable: boolean): Snapshot {
  const side = (prices: Float64Array, sizes: Float64Array): BookLevel[] =>
    Array.from(prices.subarray(tick * block.levels, (tick + 1) * block.levels), (units, index) => ({
      level: index + 1,
      price: formatDecimal({ units, decimals: block.priceDecimals }),
      size: formatDecimal({ units: sizes[tick * block.levels + index], decimals: block.sizeDecimals }),
    })).filter(({ price }) => price !== '0');
  return {
    time: Temporal.Instant.fromEpochNanoseconds(tickTimeNs(block, tick)).toString(),
    usable,
    bids: side(block.bidPrices, block.bidSizes),
    asks: side(block.askPrices, block.askSizes),
  };
}

function parseTimeNs(text: string, zone: string): bigint {
  try {
    const { epochNanoseconds } = Temporal.ZonedDateTime.from(`${text}[${zone}]`, { offset: 'use' });
    if (epochNanoseconds > -LATEST_NS && epochNanoseconds < LATEST_NS) return epochNanoseconds;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal('BAD_USER_INPUT', `from: "${text}" is not a time like 2024-03-01T09:30:00, between 1678 and 2261.`);
}
