import { EVENT_KINDS, type EventBlock } from '@lobscope/market/book/event-block';
import { countTapeTicks, type Feed, type Tape } from '@lobscope/market/manipulation/tape';
import { FEATURES } from './feature-names.js';
import { LADDER_COLUMNS, writeLadder } from './ladder-columns.js';

const MEAN_EVENTS = 10;
const MS_NS = 1e6;
const FIRST_GAP_MS = 1000;

/** A row for each tick: the manual features, then any book columns. */
export interface RowShape {
  readonly feed: Feed;
  readonly levels: number;
  readonly readsBook: boolean;
  /** Whether the book's columns are those of a ladder, and not the raw book's. */
  readonly isLadder?: boolean;
}

export const countFeatures = ({ feed }: RowShape): number => FEATURES[feed].length;
export const countBookColumns = ({ readsBook, isLadder, levels }: RowShape): number =>
  readsBook ? 2 * levels * (isLadder ? LADDER_COLUMNS : 2) : 0;
export const countColumns = (shape: RowShape): number => countFeatures(shape) + countBookColumns(shape);

/** Floored at 1. A segment starts after a silence: given a short gap, its first ticks would raise false alerts. */
function gapMs(offsetsNs: Float64Array, tick: number): number {
  return tick === 0 ? FIRST_GAP_MS : Math.max(1, (offsetsNs[tick] - offsetsNs[tick - 1]) / MS_NS);
}

function writeQuoteFeatures({ books, tickSizes }: Tape, rows: Float32Array, columns: number): void {
  const { levels, offsetsNs, bidPrices, askPrices } = books;
  rows[4] = Math.log(FIRST_GAP_MS);
  for (let tick = 1, at = columns; tick < offsetsNs.length; tick++, at += columns) {
    const [now, gap] = [tick * levels, gapMs(offsetsNs, tick)];
    for (let side = 0; side < 2; side++) {
      const prices = side === 0 ? bidPrices : askPrices;
      if (prices[now] === prices[now - levels]) continue;
      const returnTicks = (Math.log(prices[now] / prices[now - levels]) * prices[now]) / tickSizes.at(bidPrices[now]);
      rows[at + side] = Math.asinh(returnTicks);
      rows[at + 2 + side] = Math.asinh((100 * returnTicks) / gap);
    }
    rows[at + 4] = Math.log(gap);
  }
}

function writeEventFeatures(events: EventBlock, orderUnits: number, rows: Float32Array, columns: number): void {
  const { kinds, sides, sizes, offsetsNs } = events;
  const isCancel = (tick: number): boolean => kinds[tick] === EVENT_KINDS.reduce || kinds[tick] === EVENT_KINDS.delete;
  // Sums over the last MEAN_EVENTS events. Sizes are whole numbers, so they do not drift.
  let traded = 0;
  const cancelled = [0, 0];
  const count = (tick: number, sign: number): void => {
    if (kinds[tick] === EVENT_KINDS.execute) traded += sign * sizes[tick];
    else if (isCancel(tick)) cancelled[sides[tick]] += sign * sizes[tick];
  };
  for (let tick = 0, at = FEATURES.snapshots.length; tick < kinds.length; tick++, at += columns) {
    count(tick, 1);
    if (tick >= MEAN_EVENTS) count(tick - MEAN_EVENTS, -1);
    const perSecond = Math.log1p(1000 / gapMs(offsetsNs, tick));
    rows[at + 2] = Math.log1p(cancelled[0] / orderUnits);
    rows[at + 3] = Math.log1p(cancelled[1] / orderUnits);
    if (kinds[tick] === EVENT_KINDS.execute) {
      rows[at + sides[tick]] = Math.log1p(traded / orderUnits);
      rows[at + 4 + sides[tick]] = perSecond;
    } else if (isCancel(tick)) {
      rows[at + 6 + sides[tick]] = perSecond;
    }
  }
}

/** For each side and level, its distance from the mid and its size. An empty level has the distance before it. */
function writeBook({ books, tickSizes }: Tape, orderUnits: number, rows: Float32Array, columns: number): void {
  const { levels, bidPrices, askPrices, bidSizes, askSizes } = books;
  for (let tick = 0, row = 0; row < bidPrices.length; tick++, row += levels) {
    const [mid, tickSize] = [(bidPrices[row] + askPrices[row]) / 2, tickSizes.at(bidPrices[row])];
    const quotesStayed =
      tick > 0 && bidPrices[row] === bidPrices[row - levels] && askPrices[row] === askPrices[row - levels];
    let at = (tick + 1) * columns - 4 * levels;
    for (let side = 0; side < 2; side++) {
      const [prices, sizes] = side === 0 ? [bidPrices, bidSizes] : [askPrices, askSizes];
      // Most levels are as they were a tick ago, and logarithms are most of the cost.
      for (let level = row; level < row + levels; level++, at += 2) {
        if (prices[level] === 0) rows[at] = rows[at - 2];
        else if (quotesStayed && prices[level] === prices[level - levels]) rows[at] = rows[at - columns];
        else rows[at] = Math.log1p(Math.abs(prices[level] - mid) / tickSize);
        const sizeStayed = tick > 0 && sizes[level] === sizes[level - levels];
        rows[at + 1] = sizeStayed ? rows[at + 1 - columns] : Math.log1p((2 * sizes[level]) / orderUnits);
      }
    }
  }
}

/**
 * No row reads a later tick. Every value goes through a logarithm, with prices in ticks and sizes in mean orders, so that
 * stocks can be pooled and a rare large value does not drown the rest.
 */
export function unscaledRows(tape: Tape, shape: RowShape, meanOrderShares: number): Float32Array {
  const columns = countColumns(shape);
  const rows = new Float32Array(countTapeTicks(tape) * columns);
  const orderUnits = meanOrderShares * 10 ** tape.books.sizeDecimals;
  writeQuoteFeatures(tape, rows, columns);
  if (tape.events) writeEventFeatures(tape.events, orderUnits, rows, columns);
  if (shape.readsBook) (shape.isLadder ? writeLadder : writeBook)(tape, orderUnits, rows, columns);
  return rows;
}

/** In the same market upside down, bids are asks and rises are falls: each column is another one, times a sign. */
export function mirroredColumns(shape: RowShape): { source: number; sign: number }[] {
  const names = FEATURES[shape.feed];
  const perSide = countBookColumns(shape) / 2;
  return [
    ...names.map((name, at) => ({
      source: at + Number(name.startsWith('bid ')) - Number(name.startsWith('ask ')),
      sign: name.includes('return') ? -1 : 1,
    })),
    ...Array.from({ length: 2 * perSide }, (_, at) => ({
      source: names.length + ((at + perSide) % (2 * perSide)),
      sign: 1,
    })),
  ];
}
