import type { Database } from '../database/database.js';
import { Refusal } from '../errors.js';
import { readCompanionBlock } from '../stocks/read-days.js';
import { snapshotView } from '../stocks/snapshots.js';
import { placeBlocks, readBytes } from './day-blocks.js';
import type { BookDay, DayTick } from './day-types.js';

/** With no number, the last tick at or before the time that the day was asked for by, or else its first. */
export async function readTick({ pool, prisma }: Database, day: BookDay, number: number | undefined): Promise<DayTick> {
  if (number !== undefined && (number < 1 || number > day.ticks)) {
    throw new Refusal('BAD_USER_INPUT', `number: ${day.date} has the ticks 1 to ${day.ticks}, and not ${number}.`);
  }
  const askedNs = day.askedNs ?? -Infinity;
  const blocks = await placeBlocks(pool, day);
  const place = blocks.find(({ lastTick, nextNs }) => (number ? number <= lastTick : askedNs < nextNs))!;
  const [[books], events] = await Promise.all([
    readBytes(pool, day, [place]),
    readCompanionBlock(prisma, day, 'events', place.position),
  ]);
  const opened = snapshotView(day.stock).open(books, events);
  const { offsetsNs } = opened.block;
  const lastByThen = offsetsNs.findLastIndex((offsetNs) => place.firstNs + offsetNs <= askedNs);
  const index = number ? number - place.firstTick : Math.max(0, lastByThen);
  return { number: place.firstTick + index, timeNs: place.firstNs + offsetsNs[index], snapshot: opened.itemAt(index) };
}
