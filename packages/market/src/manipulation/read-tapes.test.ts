import { expect, test } from 'vitest';
import { encodeBookBlock } from '../book/block-codec.js';
import { emptyEventColumns, encodeEventBlock, EVENT_KINDS, HALT_STATES } from '../book/event-block.js';
import { measureOrderSizes } from './order-sizes.js';
import { describeFeed, readTapes } from './read-tapes.js';

interface Row {
  second: number;
  bid?: number;
  kind?: number;
  size?: number;
}

/** Two levels a side, with the best ask at 10.10. */
function blockOf(rows: Row[], { day = '2024-01-02', priceDecimals = 2, hasEvents = true } = {}) {
  const units = (prices: number[]) => Float64Array.from(prices, (price) => Math.round(price * 10 ** priceDecimals));
  const shared = {
    ...{ day, priceDecimals, sizeDecimals: 0 },
    startNs: BigInt(Date.parse(day) + 1000 * rows[0].second) * 1_000_000n,
    offsetsNs: Float64Array.from(rows, ({ second }) => (second - rows[0].second) * 1e9),
  };
  const sizes = new Float64Array(2 * rows.length).fill(300);
  const prices = {
    bidPrices: units(rows.flatMap(({ bid = 10 }) => [bid, 9.9])),
    askPrices: units(rows.flatMap(() => [10.1, 10.2])),
  };
  const events = {
    ...emptyEventColumns(rows.length),
    kinds: Float64Array.from(rows, ({ kind = EVENT_KINDS.add }) => kind),
    sizes: Float64Array.from(rows, ({ size = 100 }) => size),
    prices: units(rows.map(() => 10)),
  };
  return {
    books: [encodeBookBlock({ ...shared, ...prices, levels: 2, bidSizes: sizes, askSizes: sizes })],
    events: hasEvents ? [encodeEventBlock({ ...shared, ...events })] : [],
  };
}

const stockOf = (...blocks) => ({
  ...{ symbol: 'ABC', tick: '0.01' },
  books: blocks.flatMap((block) => block.books),
  events: blocks.flatMap((block) => block.events),
});
const tapesOf = (...blocks) => [...readTapes(stockOf(...blocks), { feed: 'events', levels: 1 })];
const secondsOf = ({ books }) =>
  Array.from(books.offsetsNs, (ns: number) => (Number(books.startNs / 1_000_000_000n) % 86_400) + ns / 1e9);

test('unusable ticks are skipped, and halts, long gaps and days end a tape', () => {
  const halt = (second, size) => ({ second, size, kind: EVENT_KINDS.halt });
  const morning = [
    { second: 1 },
    { second: 2, bid: 10.1 },
    { second: 3 },
    halt(4, HALT_STATES.halted),
    halt(5, HALT_STATES.quoting),
  ];
  const later = [{ second: 6 }, halt(7, HALT_STATES.trading), { second: 8 }, { second: 1808 }, { second: 3609 }];
  const tapes = tapesOf(blockOf(morning), blockOf(later), blockOf([{ second: 1 }], { day: '2024-01-03' }));
  expect(tapes.map(secondsOf)).toEqual([[1, 3], [8, 1808], [3609], [1]]);
});

test('blocks with other decimals join on one scale, at the depth asked for', () => {
  const [{ books, events, tickSizes }] = tapesOf(
    blockOf([{ second: 1 }], { priceDecimals: 1 }),
    blockOf([{ second: 2, bid: 10.005 }], { priceDecimals: 3 }),
  );
  expect([...books.bidPrices, ...books.askPrices, ...events!.prices]).toEqual([
    10_000, 10_005, 10_100, 10_100, 10_000, 10_000,
  ]);
  expect(tickSizes.at(10_000)).toBe(10);
});

test('one day without events makes a feed of snapshots', () => {
  const first = blockOf([{ second: 1 }]);
  expect(describeFeed(stockOf(first))).toEqual({ feed: 'events', levels: 2, storedTicks: 1 });
  const mixed = stockOf(first, blockOf([{ second: 1 }], { day: '2024-01-03', hasEvents: false }));
  expect(describeFeed(mixed).feed).toBe('snapshots');
  expect([...readTapes(mixed, describeFeed(mixed))].map(({ events }) => events)).toEqual([null, null]);
});

test('order sizes come from additions, and odd lots do not hide the round lot', () => {
  const rows = [100, 200, 100, 37, 500, 13].map((size, second) => ({ second, size }));
  const sizes = measureOrderSizes(tapesOf(blockOf([...rows, { second: 9, kind: EVENT_KINDS.delete, size: 9000 }])));
  expect(sizes).toEqual({ mean: 950 / 6, small: 13, touch: 300, lot: 100 });
});
