import { jumpyTape, simulatedTape } from '@lobscope/market/manipulation/tapes.fixture';
import { expect, test } from 'vitest';
import { writeLadder } from './ladder-columns.js';

const ORDER_UNITS = 1000;

/** Straight from the definitions. */
function plainRow({ books, tickSizes }, tick) {
  const levelsOf = (side, row) =>
    Array.from({ length: books.levels }, (_, level) => row * books.levels + level).map((at) => ({
      price: books[`${side}Prices`][at],
      size: books[`${side}Sizes`][at],
    }));
  const [bid, ask] = ['bid', 'ask'].map((side) => levelsOf(side, tick)[0].price);
  return ['bid', 'ask'].flatMap((side) => {
    const [now, before] = [tick, Math.max(0, tick - 1)].map((row) => levelsOf(side, row));
    const isWithin = (price, bound) => bound === 0 || (side === 'bid' ? price >= bound : price <= bound);
    const depth = (levels, ...bounds) =>
      levels.reduce((sum, { price, size }) => sum + (bounds.every((bound) => isWithin(price, bound)) ? size : 0), 0);
    return now.flatMap(({ price }) => {
      const flow = depth(now, price, before.at(-1)!.price) - depth(before, price);
      const shown = price || now.findLast((level) => level.price > 0)!.price;
      return [
        Math.log1p(Math.abs(shown - (bid + ask) / 2) / tickSizes.at(bid)),
        Math.log1p((2 * depth(now, price)) / ORDER_UNITS),
        Math.asinh((2 * flow) / ORDER_UNITS),
      ];
    });
  });
}

function ladderOf(tape) {
  const columns = 6 * tape.books.levels;
  const rows = new Float32Array(tape.books.offsetsNs.length * columns);
  writeLadder(tape, ORDER_UNITS, rows, columns);
  return rows;
}

test.each([{ emptyShare: 0 }, { emptyShare: 0.3 }, { depth: 1 }])(
  'equals its definitions on books with %j',
  (shape) => {
    const tape = jumpyTape({ ticks: 100, ...shape });
    const plain = Array.from({ length: 100 }, (_, tick) => plainRow(tape, tick));
    expect(ladderOf(tape)).toEqual(Float32Array.from(plain.flat()));
  },
);

test('an order at a new best price flows once, on its own side, though it shifts every level', () => {
  const tape = simulatedTape(1, 600);
  const { books, events } = tape as any;
  const tick = events.prices.findIndex(
    (price, at) => at > 0 && events.kinds[at] === 1 && events.sides[at] === 0 && price > books.bidPrices[10 * (at - 1)],
  );
  const flows = [...ladderOf(tape).subarray(60 * tick, 60 * (tick + 1))].filter((_, at) => at % 3 === 2);
  const added = Math.fround(Math.asinh((2 * events.sizes[tick]) / ORDER_UNITS));
  expect(flows).toEqual([...Array(10).fill(added), ...Array(10).fill(0)]);
});
