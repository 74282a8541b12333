import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tickTimeNs } from '../book/block.js';
import { decodeEventBlock, encodeEventBlock, EVENT_KINDS } from '../book/event-block.js';
import { ASK, BID, decodeQueueBlock, encodeQueueBlock } from '../book/queue-block.js';
import { tickSizes } from '../book/tick-size.js';
import { usableTicks } from '../book/usable.js';
import { Random } from '../random.js';
import { dealBrokers } from './brokers.js';
import { DEFAULT_MARKET, simulateMarket } from './market.js';
import { OrderBook } from './order-book.js';

const SMALL = { ...DEFAULT_MARKET, stocks: 1, days: 2, ticksPerDay: 5000 };
const blocksOf = (settings) => [...simulateMarket({ ...SMALL, ...settings })[0].blocks()];
const sideOf = (books, side, tick) => {
  const [prices, sizes] = side === BID ? [books.bidPrices, books.bidSizes] : [books.askPrices, books.askSizes];
  return new Map(Array.from({ length: 10 }, (_, level) => [prices[tick * 10 + level], sizes[tick * 10 + level]]));
};

test('the book fills in price-time priority, like a sorted list', () => {
  const [book, random] = [new OrderBook(), new Random(1)];
  let list = [];
  book.onEvent = (kind, order) => {
    if (kind === EVENT_KINDS.add) list.push(order);
    if (kind === EVENT_KINDS.execute) expect(order).toBe(list[0]);
    if (kind === EVENT_KINDS.delete || order.size === 0) list = list.filter((each) => each !== order);
    list.sort((a, b) => b.rung - a.rung || a.id - b.id);
  };
  for (let step = 0; step < 3000; step++) {
    const action = list.length === 0 ? 0 : random.below(4);
    if (action < 2) book.add(BID, random.below(8), 1 + random.below(5), 'noise', 1);
    else if (action === 2) book.cancel(book.orders[BID][random.below(list.length)]);
    else book.executeFirst(BID, 1 + random.below(5));
    expect(
      book.levels[BID].flat()
        .map(({ id }) => id)
        .join(),
    ).toBe(list.map(({ id }) => id).join());
  }
});

test("every tick is usable, later than the last, ten levels deep and on Hong Kong's grid", async () => {
  const market = fc.record({
    seed: fc.nat(),
    informed: fc.constantFrom(0, 0.1, 0.5),
    ticksPerDay: fc.integer({ min: 1, max: 6000 }),
  });
  const property = fc.property(market, (settings) => {
    const blocks = blocksOf(settings).map(({ books }) => books);
    const times = blocks.flatMap((books) => Array.from(books.offsetsNs, (_, tick) => tickTimeNs(books, tick)));
    expect(times).toHaveLength(2 * settings.ticksPerDay);
    expect(times.every((time, tick) => tick === 0 || time > times[tick - 1])).toBe(true);
    for (const books of blocks) {
      const grid = tickSizes({ symbol: '00005.HK', tick: null }, books.day, books.priceDecimals);
      expect(usableTicks(books, '00005.HK')).toHaveLength(books.offsetsNs.length);
      expect([...books.bidPrices, ...books.askPrices].every((price) => price > 0 && price % grid.at(price) === 0)).toBe(
        true,
      );
      expect(books.bidPrices.every((price, at) => at % 10 === 0 || price < books.bidPrices[at - 1])).toBe(true);
      expect(books.askPrices.every((price, at) => at % 10 === 0 || price > books.askPrices[at - 1])).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('each event explains the change in the book, and the queue shows its broker', () => {
  const [{ books, events, queues }] = blocksOf({});
  const lastQueueAt = new Map();
  for (let index = 0, first = 0; index < queues.sides.length; first += queues.lengths[index++]) {
    const entries = [...queues.brokers.subarray(first, first + queues.lengths[index])];
    lastQueueAt.set(`${queues.sides[index]} ${queues.offsetsNs[index]}`, {
      entries,
      positions: queues.positions.subarray(first),
    });
  }
  for (let tick = 1; tick < books.offsetsNs.length; tick++) {
    const [side, price] = [events.sides[tick], events.prices[tick]];
    const [before, after] = [sideOf(books, side, tick - 1), sideOf(books, side, tick)];
    const isAdd = events.kinds[tick] === EVENT_KINDS.add;
    expect((after.get(price) ?? 0) - (before.get(price) ?? 0)).toBe(isAdd ? events.sizes[tick] : -events.sizes[tick]);
    expect(sideOf(books, ASK - side, tick)).toEqual(sideOf(books, ASK - side, tick - 1));

    const { entries, positions } = lastQueueAt.get(`${side} ${books.offsetsNs[tick]}`);
    const atLevel = entries.filter((_, entry) => positions[entry] === [...after.keys()].indexOf(price) + 1);
    if (isAdd && entries.length < 40) expect(atLevel.at(-1)).toBe(events.brokers[tick]);
  }
  expect(decodeQueueBlock(encodeQueueBlock(queues))).toEqual(queues);
  expect(decodeEventBlock(encodeEventBlock(events))).toEqual(events);
});

test('a seed repeats, whatever the number of stocks, and another differs', () => {
  expect(blocksOf({ stocks: 3, days: 1 })[0].events).toEqual(blocksOf({})[0].events);
  expect(blocksOf({ seed: 2 })[0].events).not.toEqual(blocksOf({})[0].events);
});

test('informed brokers bid before rises; dealt at random, the same brokers do not, and the books are the same', () => {
  const informed = new Set(simulateMarket(SMALL)[0].informedBrokers);
  const [real, dealt] = [false, true].map((exchangeable) => blocksOf({ days: 8, exchangeable }));
  const shareRight = (blocks) => {
    const moves = blocks.flatMap(({ books, events }) =>
      [...events.brokers.keys()].flatMap((tick) => {
        const change = Math.sign(books.bidPrices[10 * (tick + 50)] - books.bidPrices[10 * tick]);
        const counts = events.kinds[tick] === EVENT_KINDS.add && informed.has(events.brokers[tick]) && change;
        return counts ? [change > 0 === (events.sides[tick] === BID)] : [];
      }),
    );
    return moves.filter(Boolean).length / moves.length;
  };
  expect(shareRight(real)).toBeGreaterThan(0.6);
  expect(Math.abs(shareRight(dealt) - 0.5)).toBeLessThan(0.05);
  expect(dealt.map(({ books }) => books.bidSizes.join())).toEqual(real.map(({ books }) => books.bidSizes.join()));
});

test('by default a tenth of the brokers are informed, with no more than a tenth of the activity', () => {
  const brokers = dealBrokers(1, DEFAULT_MARKET.informed);
  const informed = brokers.filter(({ role }) => role === 'informed');
  const activity = (some) => some.reduce((sum, broker) => sum + broker.activity, 0);
  expect(new Set(brokers.map(({ number }) => number)).size).toBe(300);
  expect(informed).toHaveLength(30);
  expect(activity(informed) / activity(brokers)).toBeLessThanOrEqual(0.1);
});
