import { bothSides, type Column, type InputEncoding, type RowEncoder, type Scaling } from './encoding.js';
import { Moments } from './moments.js';
import { RECENT_SIGNS, RecentMoves } from './recent-moves.js';

/** Sizes well under this share of a typical one count as nothing, so that an empty level has a logarithm. */
const NEGLIGIBLE_SIZE_SHARE = 0.05;

function encoder(levels: number, { typicalSize }: Scaling): RowEncoder {
  const recent = new RecentMoves(levels, typicalSize);
  // What each distance is in a book with no gaps, which so reads as zeros.
  const packed = Float64Array.from({ length: 2 * levels }, (_, at) => Math.asinh((at % levels) + 0.5));
  return (book, rows, first) => {
    const { prices, sizes, tickSize } = book;
    const mid = (prices[0] + prices[levels]) / 2;
    for (let at = 0; at < 2 * levels; at++) {
      rows[first + at] = Math.asinh(Math.abs(prices[at] - mid) / tickSize) - packed[at];
      rows[first + 2 * levels + at] = Math.log(sizes[at] / typicalSize + NEGLIGIBLE_SIZE_SHARE) / 2;
    }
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
    await books.forEach(training, ({ sizes }) => {
      for (let best = 0; best < sizes.length; best += books.levels) {
        if (sizes[best] > 0) logSize.add(Math.log(sizes[best]));
      }
    });
    return { typicalSize: Math.exp(logSize.mean) };
  },

  encoders: (books, scaling) => () => encoder(books.levels, scaling),
};
