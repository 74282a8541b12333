import type { Pool } from 'pg';
import { Refusal } from '../errors.js';
import { snapshotView } from '../stocks/snapshots.js';
import { placeBlocks, readBytes } from './day-blocks.js';
import type { BookDay, DayTick } from './day-types.js';

/** The two are published together, so the import keeps out the events of a day that has just replaced this one. */
async function readEvents(pool: Pool, day: BookDay, position: number): Promise<Uint8Array | undefined> {
  const { rows } = await pool.query<{ data: Uint8Array }>(
    `SELECT data FROM "Block" JOIN "StockDay" ON id = "dayId"
    WHERE "stockId" = $1 AND stream = 'events' AND date = $2 AND "importId" = $3 AND position = $4`,
    [day.stockId, day.date, day.importId, position],
  );
  return rows[0]?.data;
}

/** With no number, the last tick at or before the time that the day was asked for by, or else its first. */
export async function readTick(pool: Pool, day: BookDay, number: number | undefined): Promise<DayTick> {
  if (number !== undefined && (number < 1 || number > day.ticks)) {
    throw new Refusal('BAD_USER_INPUT', `number: ${day.date} has the ticks 1 to ${day.ticks}, and not ${number}.`);
  }
  const askedNs = day.askedNs ?? -Infinity;
  const blocks = await placeBlocks(pool, day);
  const place = blocks.find(({ lastTick, nextNs }) => (number ? number <= lastTick : askedNs < nextNs))!;
  const [[books], events] = await Promise.all([readBytes(pool, day, [place]), readEvents(pool, day, place.position)]);
  const opened = snapshotView(day.stock).open(books, events);
  const { offsetsNs } = opened.block;
  const index = number
    ? number - place.firstTick
    : Math.max(
        0,
        offsetsNs.findLastIndex((offsetNs) => place.firstNs + offsetNs <= askedNs),
      );
  return { number: place.firstTick + index, timeNs: place.firstNs + offsetsNs[index], snapshot: opened.itemAt(index) };
}
