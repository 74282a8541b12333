import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBestLevels } from '@lobscope/market/book/block-codec';
import { ColumnGatherer, outlineGrid, thinBlock, type Column } from '@lobscope/market/thinning/book-columns';
import type { Grid } from '@lobscope/market/thinning/grid';
import { LRUCache } from 'lru-cache';
import type { DayPredictions } from '../predictions/day-predictions.js';
import type { PlacedBlock } from './day-blocks.js';
import { CACHE_BYTES, DRAWN_LEVELS } from './limits.js';
import type { PredictionColumns } from './overlay-types.js';
import { thinPredictions } from './prediction-columns.js';

/** About what V8 takes for a column's objects, and for a level's price and size with their lists' room to grow. */
const [COLUMN_BYTES, LEVEL_BYTES] = [500, 28];

// Nothing here goes stale: a day that changes is stored under a new id, and a finished run never changes.
const storedBlocks = new LRUCache<string, Uint8Array>({
  maxSize: CACHE_BYTES.blocks,
  sizeCalculation: ({ buffer }) => buffer.byteLength,
});
const outlines = new LRUCache<string, Column[]>({
  maxSize: CACHE_BYTES.outlines,
  sizeCalculation: (columns) =>
    columns.reduce(
      (sum, { book }) => sum + COLUMN_BYTES + LEVEL_BYTES * (book.askSizes.length + book.bidSizes.length),
      0,
    ),
});
const predictions = new LRUCache<string, DayPredictions>({ maxSize: CACHE_BYTES.predictions });

/** The last block's arrays, which the next one reuses. */
let decoded: BookBlock | undefined;

interface BlockRequest {
  readonly dayId: string;
  readonly symbol: string;
  readonly grid: Grid;
  readonly blocks: readonly (PlacedBlock & { readonly bytes?: Uint8Array })[];
}

function columnsOf({ dayId, symbol, grid }: BlockRequest, block: BlockRequest['blocks'][number]): Column[] | undefined {
  const [blockKey, outlineKey] = [`${dayId} ${block.position}`, `${dayId} ${block.position} ${grid.axis}`];
  const ownGrid = outlineGrid(grid.axis, block);
  const outlineServes = ownGrid.width <= grid.width;
  if (outlineServes && outlines.has(outlineKey)) return outlines.get(outlineKey);
  if (block.bytes) storedBlocks.set(blockKey, block.bytes);
  const bytes = block.bytes ?? storedBlocks.get(blockKey);
  if (!bytes) return undefined;
  decoded = decodeBestLevels(bytes, DRAWN_LEVELS, decoded);
  const columns = thinBlock(decoded, symbol, block, outlineServes ? ownGrid : grid);
  if (outlineServes) outlines.set(outlineKey, columns);
  return columns;
}

/** Loading this module is all that it does. */
export function start(): void {}

/** Thins the blocks that it is given or still holds, and names the others. */
export function thinBlocks(request: BlockRequest): { columns: Column[]; missing: PlacedBlock[] } {
  const gatherer = new ColumnGatherer(request.grid);
  const missing: PlacedBlock[] = [];
  for (const block of request.blocks) {
    const columns = columnsOf(request, block);
    if (columns) gatherer.add(columns);
    else missing.push(block);
  }
  return { columns: gatherer.columns, missing };
}

export function keepPredictions({ runId, day, size }: { runId: string; day: DayPredictions; size: number }): void {
  predictions.set(`${runId} ${day.date}`, day, { size });
}

export function thinKeptPredictions(request: {
  runId: string;
  date: string;
  dayStartNs: number;
  grid: Grid;
}): PredictionColumns | undefined {
  const day = predictions.get(`${request.runId} ${request.date}`);
  return day && thinPredictions(day, request.dayStartNs, request.grid);
}
