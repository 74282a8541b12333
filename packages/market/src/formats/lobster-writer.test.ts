import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { BLOCK_TICKS, BOOK_COLUMNS, tickTimeNs } from '../book/block.js';
import { EVENT_KINDS, type EventBlock } from '../book/event-block.js';
import { BID } from '../book/queue-block.js';
import { fileOf, read } from '../importing/read-books.fixture.js';
import { DEFAULT_MARKET, simulateMarket } from '../simulation/market.js';
import { lobsterBookChunks, lobsterFileNames, lobsterMessageChunks } from './lobster-writer.js';

function written(books, events, zone?: string) {
  const names = lobsterFileNames('ABC', books[0].day, books[0].levels);
  return [
    fileOf([...lobsterMessageChunks(events, zone)].join(''), names.messages),
    fileOf([...lobsterBookChunks(books)].join(''), names.books),
  ];
}

/** Times, and columns in common units, wherever the blocks end. */
function flatten(blocks, columns: readonly string[]) {
  const scaled = (block, name) =>
    [...block[name]].map((units) => units * (/rices/.test(name) ? 10 ** (4 - block.priceDecimals) : 1));
  return {
    timesNs: blocks.flatMap((block) => Array.from(block.offsetsNs, (_, tick) => tickTimeNs(block, tick))).join(),
    columns: columns.map((name) => blocks.flatMap((block) => scaled(block, name)).join()),
  };
}

const WRITTEN_EVENT_COLUMNS = ['kinds', 'sides', 'orderIds', 'prices', 'sizes'];

const step = fc.record({
  gapNs: fc.oneof(fc.constant(0), fc.nat(1e9), fc.nat(300e9)),
  kind: fc.constantFrom(...Object.values(EVENT_KINDS)),
  side: fc.nat(1),
  orderId: fc.oneof(fc.nat(), fc.constant(999_999_999_999_999)),
  depth: fc.nat(5),
  size: fc.integer({ min: 1, max: 1e9 }),
});

/** Plays steps on a book that starts empty, so that its levels fill and drain. */
function play(day: string, startNs: bigint, levels: number, steps) {
  const resting = [new Map<number, number>(), new Map<number, number>()];
  const rows = steps.map(({ gapNs, kind, side, orderId, depth, size }, at) => {
    let price = 1_234_501 + (side === BID ? -1 - depth : depth) * 7;
    const held = resting[side].get(price) ?? 0;
    if (kind <= EVENT_KINDS.execute) {
      if (held === 0) kind = EVENT_KINDS.add;
      if (kind !== EVENT_KINDS.add) size = Math.min(size, held);
      resting[side].set(price, held + (kind === EVENT_KINDS.add ? size : -size));
    }
    if (kind === EVENT_KINDS.halt) [side, orderId, price, size] = [1, 0, 0, size % 3];
    const [bids, asks] = resting.map((sizes, side) => {
      const filled = [...sizes].filter(([, size]) => size > 0).sort(([a], [b]) => (side === BID ? b - a : a - b));
      return Array.from({ length: levels }, (_, level) => filled[level] ?? [0, 0]);
    });
    return { gapNs: at && gapNs, kind, side, orderId, price, size, bids, asks };
  });
  const column = (pick) => Float64Array.from(rows.flatMap(pick));
  let elapsedNs = 0;
  const shared = {
    day,
    startNs,
    offsetsNs: column((row) => (elapsedNs += row.gapNs)),
    priceDecimals: 4,
    sizeDecimals: 0,
  };
  const [askPrices, askSizes, bidPrices, bidSizes] = ['asks', 'bids'].flatMap((side) =>
    [0, 1].map((place) => column((row) => row[side].map((level) => level[place]))),
  );
  const events = Object.fromEntries(
    WRITTEN_EVENT_COLUMNS.map((name) => [name, column((row) => row[name.slice(0, -1)])]),
  );
  return { books: { ...shared, levels, askPrices, askSizes, bidPrices, bidSizes }, events: { ...shared, ...events } };
}

it('writes files that read back to the same books and events', async () => {
  // Summer, winter, and a day on which New York's clocks change.
  const days = fc.constantFrom('2012-06-21', '2024-01-31', '2024-03-10');
  const property = fc.asyncProperty(
    days,
    fc.integer({ min: 1, max: 8 }),
    fc.array(step, { minLength: 1, maxLength: 60, size: 'max' }),
    async (day, levels, steps) => {
      const { books, events } = play(day, BigInt(Date.parse(`${day}T14:00Z`)) * 1_000_000n + 1n, levels, steps);
      const back = await read(written([books], [events]));
      expect(flatten(back.blocks, BOOK_COLUMNS)).toEqual(flatten([books], BOOK_COLUMNS));
      expect(flatten(back.eventBlocks, WRITTEN_EVENT_COLUMNS)).toEqual(flatten([events], WRITTEN_EVENT_COLUMNS));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

const simulatedDay = (ticksPerDay: number) => [
  ...simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay })[0].blocks(),
];

it('carries a simulated day across the ends of blocks, which hold the same ticks in both streams', async () => {
  const day = simulatedDay(BLOCK_TICKS + 500);
  const [books, events] = [day.map((block) => block.books), day.map((block) => block.events)];
  const zone = 'Asia/Hong_Kong';
  const back = await read(written(books, events, zone), { zone });
  expect(flatten(back.blocks, BOOK_COLUMNS)).toEqual(flatten(books, BOOK_COLUMNS));
  expect(flatten(back.eventBlocks, WRITTEN_EVENT_COLUMNS)).toEqual(flatten(events, WRITTEN_EVENT_COLUMNS));
  const shape = (blocks) => blocks.map(({ startNs, offsetsNs }) => [startNs, offsetsNs.length]);
  expect(back.blocks).toHaveLength(2);
  expect(shape(back.eventBlocks)).toEqual(shape(back.blocks));
});

it('refuses what the format cannot hold', () => {
  const [{ events }] = simulatedDay(200);
  const write = (...blocks: EventBlock[]) => [...lobsterMessageChunks(blocks)];
  expect(() => write(events, { ...events, day: '2030-01-01' })).toThrow(/cannot hold both/);
  expect(() => write({ ...events, priceDecimals: 9 })).toThrow(/more decimals/);
});
