import { tickTimeNs, type BlockTimes } from '@lobscope/market/book/block';
import { Temporal } from 'temporal-polyfill';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { Stream } from '../generated/enums.js';
import type { Page } from '../server/shared-types.js';
import type { Stock } from './stock-types.js';

const LATEST_NS = 2n ** 63n - 1n;

/** How to show the ticks of one stream. */
export interface StreamView<Item> {
  readonly stream: Stream;
  /** A stream whose blocks, on the days that have it, hold the same ticks. */
  readonly companion?: Stream;
  open(data: Uint8Array, companionData?: Uint8Array): { readonly block: BlockTimes; itemAt(tick: number): Item };
}

export interface TickRange extends Page {
  readonly from: string | undefined;
}

/** A page of a stream's ticks in time order. Only the blocks that hold it are fetched. */
export async function readTicks<Item>(
  prisma: PrismaClient,
  stock: Stock,
  view: StreamView<Item>,
  range: TickRange,
): Promise<Item[]> {
  const fromNs = range.from ? parseTime('from', range.from, stock.zone).epochNanoseconds : -LATEST_NS;
  const stored = await prisma.block.findMany({
    where: { day: { stockId: stock.id, stream: view.stream }, lastNs: { gte: fromNs } },
    orderBy: [{ firstNs: 'asc' }, { position: 'asc' }],
    select: { dayId: true, position: true, firstNs: true, ticks: true },
  });
  const items: Item[] = [];
  let toSkip = range.skip;
  for (const { dayId, position, firstNs, ticks } of stored) {
    if (items.length === range.take) break;
    if (firstNs >= fromNs && ticks <= toSkip) {
      toSkip -= ticks;
      continue;
    }
    const { data, day } = await prisma.block.findUniqueOrThrow({
      where: { dayId_position: { dayId, position } },
      select: { data: true, day: { select: { date: true, importId: true } } },
    });
    // The two are published together, so the import keeps out the companion of a day that has just replaced this one.
    const companion =
      view.companion &&
      (await prisma.block.findFirst({
        where: { position, day: { ...day, stockId: stock.id, stream: view.companion } },
      }));
    const opened = view.open(data, companion?.data);
    for (let tick = 0; tick < ticks && items.length < range.take; tick++) {
      if (tickTimeNs(opened.block, tick) < fromNs) continue;
      if (toSkip > 0) toSkip--;
      else items.push(opened.itemAt(tick));
    }
  }
  return items;
}

export function formatTickTime(block: BlockTimes, tick: number): string {
  return Temporal.Instant.fromEpochNanoseconds(tickTimeNs(block, tick)).toString();
}

export function parseTime(argument: string, text: string, zone: string): Temporal.ZonedDateTime {
  try {
    const time = Temporal.ZonedDateTime.from(`${text}[${zone}]`, { offset: 'use' });
    if (time.epochNanoseconds > -LATEST_NS && time.epochNanoseconds < LATEST_NS) return time;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal(
    'BAD_USER_INPUT',
    `${argument}: "${text}" is not a time like 2024-03-01T09:30:00, between 1678 and 2261.`,
  );
}
