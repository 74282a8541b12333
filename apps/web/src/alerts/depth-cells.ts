import type { Evidence } from './alert-query';

/** One price that held one size, from a tick up to but not including another. */
export interface DepthCell {
  readonly side: 'bid' | 'ask';
  readonly price: number;
  readonly size: number;
  readonly start: number;
  end: number;
}

/** An event changes one level, so runs need far fewer shapes than a cell for each tick would. */
export function depthCells(books: Evidence['books']): DepthCell[] {
  const cells: DepthCell[] = [];
  const latest = new Map<string, DepthCell>();
  books.forEach((book, tick) => {
    for (const side of ['bid', 'ask'] as const) {
      for (const { price, size } of book[`${side}s`]) {
        const key = `${side} ${price} ${size}`;
        const run = latest.get(key);
        if (run?.end === tick) {
          run.end++;
        } else {
          cells.push({ side, price: Number(price), size: Number(size), start: tick, end: tick + 1 });
          latest.set(key, cells[cells.length - 1]);
        }
      }
    }
  });
  return cells;
}

/** The smallest gap between two prices, which is the height of a row. */
export function priceStep(cells: readonly DepthCell[]): number {
  const prices = [...new Set(cells.map(({ price }) => price))].sort((a, b) => a - b);
  return Math.min(...prices.slice(1).map((price, at) => price - prices[at]));
}
