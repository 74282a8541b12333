import { LONGEST_GAP_NS } from '@lobscope/market/book/usable';
import {
  ColumnGatherer,
  lastPosition,
  nextPosition,
  reaches,
  type Column,
} from '@lobscope/market/thinning/book-columns';
import { cellStart, type Grid } from '@lobscope/market/thinning/grid';
import { Readable } from 'node:stream';
import type { Pool } from 'pg';
import { placeBlocks, readBytes, type PlacedBlock } from './day-blocks.js';
import type { BookColumns, BookDay } from './day-types.js';
import type { Thinner } from './thinner.js';

/** So that other queries get their turn on the embedded database, and other views theirs in the thread. */
const PAGE_BYTES = 2 ** 20;
const PAGE_BLOCKS = 32;
/** The database reads one page while the thread decodes another. */
const PAGES_AT_ONCE = 3;

function* inPages(blocks: readonly PlacedBlock[]): Generator<PlacedBlock[]> {
  for (let first = 0, end = 0; first < blocks.length; first = end) {
    for (let bytes = 0; end < blocks.length && bytes < PAGE_BYTES && end - first < PAGE_BLOCKS; end++) {
      bytes += blocks[end].storedBytes;
    }
    yield blocks.slice(first, end);
  }
}

function toBookColumns(grid: Grid, columns: readonly Column[]): BookColumns {
  const { axis, width, to } = grid;
  const each = <Value>(valueOf: (column: Column) => Value): Value[] => columns.map(valueOf);
  const startOf = (column: Column): number => cellStart(lastPosition(axis, column), width);
  const endOf = (column: Column): number =>
    axis === 'clock' && column.nextNs - column.lastNs > LONGEST_GAP_NS
      ? startOf(column) + width
      : Math.min(to, Math.max(startOf(column) + width, cellStart(nextPosition(axis, column), width)));
  return {
    ...grid,
    starts: each(startOf),
    ends: each(endOf),
    firstTicks: each(({ firstTick }) => firstTick),
    lastTicks: each(({ lastTick }) => lastTick),
    firstNs: each(({ firstNs }) => firstNs),
    lastNs: each(({ lastNs }) => lastNs),
    unusableTicks: each(({ unusableTicks }) => unusableTicks),
    lows: each(({ low, high }) => (low <= high ? low : null)),
    highs: each(({ low, high }) => (low <= high ? high : null)),
    mids: each(({ mid }) => mid),
    bidPrices: each(({ book }) => book.bidPrices),
    bidSizes: each(({ book }) => book.bidSizes),
    askPrices: each(({ book }) => book.askPrices),
    askSizes: each(({ book }) => book.askSizes),
  };
}

/** It holds a few pages of blocks at a time, however long the day is. */
export async function thinDay(pool: Pool, thinner: Thinner, day: BookDay, grid: Grid): Promise<BookColumns> {
  const request = { dayId: day.id, symbol: day.stock, grid };
  const blocks = (await placeBlocks(pool, day)).filter((block) => reaches(grid, block));
  const { columns, missing } = await thinner.run('thinBlocks', { ...request, blocks });
  const gatherer = new ColumnGatherer(grid);
  gatherer.add(columns);
  await Readable.from(inPages(missing)).forEach(
    async (page: PlacedBlock[]) => {
      const bytes = await readBytes(pool, day, page);
      const read = page.map((block, at) => ({ ...block, bytes: bytes[at] }));
      gatherer.add((await thinner.run('thinBlocks', { ...request, blocks: read })).columns);
    },
    { concurrency: PAGES_AT_ONCE },
  );
  return toBookColumns(grid, gatherer.columns);
}
