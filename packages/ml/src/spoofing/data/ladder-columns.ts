import type { Tape } from '@lobscope/market/manipulation/tape';

/** For each side and level: its distance from the mid in ticks, the depth up to it, and the flow up to it. */
export const LADDER_COLUMNS = 3;

/**
 * A level's flow is the change since the tick before in the size at its price or better. It follows prices and not
 * places, so a quote that shifts every level along counts as one order. Prices that were out of sight are left out.
 */
export function writeLadder({ books, tickSizes }: Tape, orderUnits: number, rows: Float32Array, columns: number): void {
  const { levels, bidPrices, askPrices, bidSizes, askSizes } = books;
  const sides = [
    { prices: bidPrices, sizes: bidSizes, outwards: -1 },
    { prices: askPrices, sizes: askSizes, outwards: 1 },
  ];
  sides.forEach(({ prices, sizes, outwards }, side) => {
    const rankOf = (level: number): number => (prices[level] === 0 ? Infinity : outwards * prices[level]);
    for (let tick = 0, row = 0; row < prices.length; tick++, row += levels) {
      const [mid, tickSize] = [(bidPrices[row] + askPrices[row]) / 2, tickSizes.at(bidPrices[row])];
      const sight = tick === 0 ? -Infinity : rankOf(row - 1);
      let at = (tick + 1) * columns - (2 - side) * levels * LADDER_COLUMNS;
      let [depth, flow, earlier] = [0, 0, Math.max(0, row - levels)];
      for (let level = row; level < row + levels; level++, at += LADDER_COLUMNS) {
        depth += sizes[level];
        if (rankOf(level) <= sight) flow += sizes[level];
        while (earlier < row && rankOf(earlier) <= rankOf(level)) flow -= sizes[earlier++];
        rows[at] =
          prices[level] === 0 ? rows[at - LADDER_COLUMNS] : Math.log1p(Math.abs(prices[level] - mid) / tickSize);
        rows[at + 1] = Math.log1p((2 * depth) / orderUnits);
        rows[at + 2] = flow && Math.asinh((2 * flow) / orderUnits);
      }
    }
  });
}
