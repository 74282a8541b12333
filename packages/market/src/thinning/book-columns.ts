import type { BookBlock, BookColumn } from '../book/block.js';
import { POWERS_OF_TEN } from '../book/decimal.js';
import { usableTicks } from '../book/usable.js';
import { cellStart, gridOver, type Axis, type Grid } from './grid.js';

/** So a view of n columns has to decode at most n / 32 + 3 blocks, once the day's outlines are known. */
const OUTLINE_CELLS = 64;

/** Where a block lies in its day. Times are nanoseconds since the day began, and ticks count from 1. */
export interface BlockPlace {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly firstNs: number;
  readonly lastNs: number;
  /** The time of the tick after the last. Infinity at the end of the day. */
  readonly nextNs: number;
}

/** The ticks of one cell of a grid. Its book and its `mid` are those of the last of them. */
export interface Column extends BlockPlace {
  readonly unusableTicks: number;
  /** The mid-price's extremes over all its usable ticks. With none they are Infinity and -Infinity. */
  readonly low: number;
  readonly high: number;
  /** Null where the last tick is unusable. */
  readonly mid: number | null;
  /** Best first, without the empty levels. */
  readonly book: Readonly<Record<BookColumn, number[]>>;
}

export const firstPosition = (axis: Axis, place: BlockPlace): number =>
  axis === 'clock' ? place.firstNs : place.firstTick;
export const lastPosition = (axis: Axis, place: BlockPlace): number =>
  axis === 'clock' ? place.lastNs : place.lastTick;
export const nextPosition = (axis: Axis, place: BlockPlace): number =>
  axis === 'clock' ? place.nextNs : place.lastTick + 1;

/** Whether it has a tick in the grid, or the last tick before it, whose book still stands as the grid begins. */
export function reaches({ axis, from, to }: Grid, place: BlockPlace): boolean {
  return firstPosition(axis, place) < to && nextPosition(axis, place) >= from;
}

/** A block thinned on this grid is its outline, from which any coarser view of it follows exactly. */
export function outlineGrid(axis: Axis, place: BlockPlace): Grid {
  return gridOver(axis, firstPosition(axis, place), lastPosition(axis, place) + 1, OUTLINE_CELLS);
}

function bookAt(block: BookBlock, tick: number): Column['book'] {
  const book: Column['book'] = { askPrices: [], askSizes: [], bidPrices: [], bidSizes: [] };
  const [priceUnits, sizeUnits] = [POWERS_OF_TEN[block.priceDecimals], POWERS_OF_TEN[block.sizeDecimals]];
  for (let at = tick * block.levels; at < (tick + 1) * block.levels; at++) {
    if (block.askPrices[at] > 0) {
      book.askPrices.push(block.askPrices[at] / priceUnits);
      book.askSizes.push(block.askSizes[at] / sizeUnits);
    }
    if (block.bidPrices[at] > 0) {
      book.bidPrices.push(block.bidPrices[at] / priceUnits);
      book.bidSizes.push(block.bidSizes[at] / sizeUnits);
    }
  }
  return book;
}

/** A column for each cell that has ticks of the block and reaches the grid. */
export function thinBlock(block: BookBlock, symbol: string, place: BlockPlace, grid: Grid): Column[] {
  const { offsetsNs, levels, bidPrices, askPrices } = block;
  const [ticks, twicePriceUnits] = [offsetsNs.length, 2 * POWERS_OF_TEN[block.priceDecimals]];
  const positionOf = (tick: number): number =>
    grid.axis === 'clock' ? place.firstNs + offsetsNs[tick] : place.firstTick + tick;
  const usable = usableTicks(block, symbol);
  const columns: Column[] = [];
  for (let first = 0, end = 0, nextUsable = 0; first < ticks; first = end) {
    const cellEnd = cellStart(positionOf(first), grid.width) + grid.width;
    while (end < ticks && positionOf(end) < cellEnd) end++;
    let [low, high, mid, unusableTicks] = [Infinity, -Infinity, 0, end - first];
    for (; nextUsable < usable.length && usable[nextUsable] < end; nextUsable++, unusableTicks--) {
      const best = usable[nextUsable] * levels;
      mid = (bidPrices[best] + askPrices[best]) / twicePriceUnits;
      if (mid < low) low = mid;
      if (mid > high) high = mid;
    }
    const span = {
      firstTick: place.firstTick + first,
      lastTick: place.firstTick + end - 1,
      firstNs: place.firstNs + offsetsNs[first],
      lastNs: place.firstNs + offsetsNs[end - 1],
      nextNs: end < ticks ? place.firstNs + offsetsNs[end] : place.nextNs,
    };
    if (!reaches(grid, span)) continue;
    const isLastUsable = nextUsable > 0 && usable[nextUsable - 1] === end - 1;
    columns.push(
      Object.assign(span, { unusableTicks, low, high, mid: isLastUsable ? mid : null, book: bookAt(block, end - 1) }),
    );
  }
  return columns;
}

function joined(a: Column, b: Column): Column {
  return {
    ...(a.lastTick > b.lastTick ? a : b),
    firstTick: Math.min(a.firstTick, b.firstTick),
    firstNs: Math.min(a.firstNs, b.firstNs),
    unusableTicks: a.unusableTicks + b.unusableTicks,
    low: Math.min(a.low, b.low),
    high: Math.max(a.high, b.high),
  };
}

function lastTickOf(column: Column): Column {
  const { lastTick, lastNs, mid } = column;
  const extremes = { low: mid ?? Infinity, high: mid ?? -Infinity, unusableTicks: Number(mid === null) };
  return { ...column, ...extremes, firstTick: lastTick, firstNs: lastNs };
}

/** Gathers columns of this grid or of finer ones, in any order, into its cells. */
export class ColumnGatherer {
  private readonly cells = new Map<number, Column>();

  constructor(private readonly grid: Grid) {}

  add(columns: readonly Column[]): void {
    const { grid, cells } = this;
    for (const column of columns) {
      if (!reaches(grid, column)) continue;
      const start = cellStart(lastPosition(grid.axis, column), grid.width);
      const held = cells.get(start);
      cells.set(start, start < grid.from ? lastTickOf(column) : held ? joined(held, column) : column);
    }
  }

  /** In order. The first is the single tick before the grid, where there is one. */
  get columns(): Column[] {
    return [...this.cells.values()].sort((a, b) => a.lastTick - b.lastTick);
  }
}
