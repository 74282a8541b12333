import type { BlockTimes } from '@lobscope/market/book/block';
import { decodeBestLevels, readBookBlockHeader } from '@lobscope/market/book/block-codec';
import { tickSizes } from '@lobscope/market/book/tick-size';
import { LONGEST_GAP_NS, usableTicks } from '@lobscope/market/book/usable';
import { InputError } from '@lobscope/market/errors';
import { utcMidnightNs } from '@lobscope/market/time';
import { takeTurn } from '../../engine/turn.js';
import type { IndexRange } from '../../study/parts.js';
import type { StockData } from '../../study/stock-data.js';
import { ShippedLabels } from './shipped-labels.js';

/** Usable ticks, by their number in the series. */
export type TickRange = IndexRange;

export interface DatedRange extends TickRange {
  readonly day: string;
}

export interface SeriesBlock extends TickRange {
  readonly bytes: Uint8Array;
  readonly levels: number;
}

/** A stock's usable ticks, numbered in time order. The depth of the book stays in the encoded blocks. */
export interface Series {
  readonly symbol: string;
  /** Best bid plus best ask, and the tick size at that bid, as whole numbers of 10^-decimals. */
  readonly twiceMids: Float64Array;
  readonly tickSizes: Float64Array;
  readonly decimals: number;
  /** As `sinceDayStartNs` counts them. */
  readonly timesNs: Float64Array;
  /** None of these is empty. */
  readonly days: readonly DatedRange[];
  readonly segments: readonly DatedRange[];
  readonly blocks: readonly SeriesBlock[];
  readonly shipped: ShippedLabels;
}

/** A block's start, counted from midnight UTC of its date. Times near one day are exact in a double, unlike those since 1970. */
export function sinceDayStartNs({ day, startNs }: BlockTimes): number {
  return Number(startNs - utcMidnightNs(day));
}

export async function readSeries(stock: StockData, signal: AbortSignal): Promise<Series> {
  const headers = stock.books.map(readBookBlockHeader);
  const decimals = headers.reduce((most, { day, priceDecimals }) => {
    return Math.max(most, tickSizes(stock, day, priceDecimals).decimals);
  }, 0);
  const storedTicks = headers.reduce((sum, { ticks }) => sum + ticks, 0);
  const [twiceMids, sizes, timesNs] = [0, 1, 2].map(() => new Float64Array(storedTicks));
  const days: { day: string; start: number; end: number }[] = [];
  const segments: typeof days = [];
  const blocks: SeriesBlock[] = [];
  const shipped = new ShippedLabels(stock);
  let count = 0;
  let previousNs = -Infinity;

  for (const [at, bytes] of stock.books.entries()) {
    await takeTurn(signal);
    const block = decodeBestLevels(bytes, 1);
    const usable = usableTicks(block, stock.symbol);
    if (usable.length === 0) continue;
    const { day, levels } = headers[at];
    const tickSize = tickSizes(stock, day, decimals);
    const scale = 10 ** (decimals - block.priceDecimals);
    const startNs = sinceDayStartNs(block);
    if (days.at(-1)?.day !== day) {
      days.push({ day, start: count, end: count });
      previousNs = -Infinity;
    }
    blocks.push({ bytes, levels, start: count, end: count + usable.length });
    shipped.addBooks(block, usable, count);

    for (const tick of usable) {
      timesNs[count] = startNs + block.offsetsNs[tick];
      if (timesNs[count] - previousNs > LONGEST_GAP_NS) segments.push({ day, start: count, end: count });
      previousNs = timesNs[count];
      const bid = block.bidPrices[tick] * scale;
      twiceMids[count] = bid + block.askPrices[tick] * scale;
      if (twiceMids[count] > Number.MAX_SAFE_INTEGER) {
        throw new InputError(
          `${stock.symbol} has prices on ${day} that are too large to label exactly at ${decimals} decimals. ` +
            'Import it again with fewer decimals in its prices and tick.',
        );
      }
      sizes[count] = tickSize.at(bid);
      segments[segments.length - 1].end = ++count;
    }
    days[days.length - 1].end = count;
  }
  const columns = { twiceMids: twiceMids.subarray(0, count), tickSizes: sizes.subarray(0, count) };
  const ranges = { days, segments, blocks };
  return { symbol: stock.symbol, ...columns, timesNs: timesNs.subarray(0, count), decimals, ...ranges, shipped };
}

/** The parts of `ranges` that lie within `bounds`. */
export function clipRanges<Range extends TickRange>(ranges: readonly Range[], bounds: TickRange): Range[] {
  return ranges
    .filter(({ start, end }) => Math.max(start, bounds.start) < Math.min(end, bounds.end))
    .map((range) => ({ ...range, start: Math.max(range.start, bounds.start), end: Math.min(range.end, bounds.end) }));
}

export function countTicks(ranges: readonly TickRange[]): number {
  return ranges.reduce((sum, { start, end }) => sum + end - start, 0);
}
