import { tickTimeNs, type BlockTimes } from '@lobscope/market/book/block';
import type { PrismaClient } from '../generated/client.js';
import type { Stream } from '../generated/enums.js';
import type { Page } from '../server/paging.js';
import { readCompanionBlock, replacedMeanwhile } from './read-days.js';
import type { Stock } from './stock-types.js';
import { LATEST_NS, parseTime } from './tick-times.js';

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
    const block = await prisma.block.findUnique({
      where: { dayId_position: { dayId, position } },
      select: { data: true, day: { select: { date: true, importId: true } } },
    });
    if (!block) throw replacedMeanwhile(stock.symbol);
    const day = { ...block.day, stockId: stock.id };
    const opened = view.open(
      block.data,
      view.companion && (await readCompanionBlock(prisma, day, view.companion, position)),
    );
    for (let tick = 0; tick < ticks && items.length < range.take; tick++) {
      if (tickTimeNs(opened.block, tick) < fromNs) continue;
      if (toSkip > 0) toSkip--;
      else items.push(opened.itemAt(tick));
    }
  }
  return items;
}
