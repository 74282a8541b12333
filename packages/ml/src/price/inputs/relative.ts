import { bothSides, type Column, type InputEncoding, type RowEncoder, type Scaling } from './encoding.js';
import { Moments } from './moments.js';
import { RECENT_SIGNS, RecentMoves } from './recent-moves.js';

/** Sizes well under this share of a typical one count as nothing, so that an empty level has a logarithm. */
const NEGLIGIBLE_SIZE_SHARE = 0.05;

function encoder(levels: number, { typicalSize }: Scaling): RowEncoder {
  const recent = new RecentMoves(levels, typicalSize);
  // What each distance is in a book with no gaps, which so reads as zeros.
  const packed = Float64Array.from({ length: 2 * levels }, (_, at) => Math.asinh((at % levels) + 0.5));
  // Most levels are as they were a tick ago, and logarithms are most of the cost.
  const last = new Float64Array(4 * levels).fill(NaN);
  const encoded = new Float32Array(4 * levels);
  return (book, rows, first) => {
    const { prices, sizes, tickSize } = book;
    const mid = (prices[0] + prices[levels]) / 2;
    for (let at = 0, sizeAt = 2 * levels; at < 2 * levels; at++, sizeAt++) {
      const distance = Math.abs(prices[at] - mid) / tickSize;
      if (distance !== last[at]) encoded[at] = Math.asinh(distance) - packed[at];
      if (sizes[at] !== last[sizeAt]) encoded[sizeAt] = Math.log(sizes[at] / typicalSize + NEGLIGIBLE_SIZE_SHARE) / 2;
      last[at] = distance;
      last[sizeAt] = sizes[at];
    }
    rows.set(encoded, first);
    for (let level = 0, asks = 0, bids = 0; level < levels; level++) {
      asks += sizes[level];
      bids += sizes[levels + level];
      rows[first + 4 * levels + level] = bids + asks > 0 ? (bids - asks) / (bids + asks) : 0;
    }
    recent.encode(book, rows, first + 5 * levels);
  };
}

/**
 * Inputs in which a move of one tick stands out, whatever the price: each level's distance from the mid in ticks, its
 * log size, the imbalance of the book down to each level, and the recent moves.
 */
export const relative: InputEncoding = {
  columns(levels) {
    const signs = [...Array<Column['sign']>(levels).fill(-1), ...RECENT_SIGNS];
    const ownTwins = signs.map((sign, at) => ({ twin: 4 * levels + at, sign }));
    return [...bothSides(0, levels, 1), ...bothSides(2 * levels, levels, 1), ...ownTwins];
  },

  async fit(books, training) {
    const logSize = new Moments();
    await books.best().forEach(training, ({ sizes }) => {
      for (let side = 0; side < 2; side++) if (sizes[side] > 0) logSize.add(Math.log(sizes[side]));
    });
    return { typicalSize: Math.exp(logSize.mean) };
  },

  encoders: (books, scaling) => () => encoder(books.levels, scaling),
};
