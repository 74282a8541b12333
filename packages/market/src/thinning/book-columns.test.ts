import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColumnGatherer, outlineGrid, reaches, thinBlock } from './book-columns.js';
import { gridOver } from './grid.js';

const LEVELS = 2;

/** A price of 0 is an empty level, so books come one-sided, locked and crossed too. */
const anyTick = fc.record({
  gapNs: fc.oneof(fc.constant(0), fc.nat(5), fc.nat(3000), fc.integer({ min: 0, max: 4e12 })),
  bid: fc.constantFrom(0, 98, 99, 100),
  ask: fc.constantFrom(0, 100, 101, 102, 90_000),
  size: fc.integer({ min: 1, max: 999 }),
});

function dayOf(drawn, gapsAreShort) {
  let timeNs = 34_200e9;
  return drawn.map((tick, at) => ({
    ...tick,
    number: at + 1,
    timeNs: (timeNs += gapsAreShort ? tick.gapNs % 50 : tick.gapNs),
  }));
}

/** Every other block has a finer scale. */
function blocksOf(ticks, length) {
  return Array.from({ length: Math.ceil(ticks.length / length) }, (_, index) => {
    const own = ticks.slice(index * length, (index + 1) * length);
    const [first, last, scale] = [own[0], own.at(-1), 10 ** (index % 2)];
    const column = (best) => Float64Array.from(own.flatMap((tick) => [best(tick), 0]));
    const block = {
      ...{ day: '2024-01-02', startNs: BigInt(first.timeNs), levels: LEVELS },
      ...{ priceDecimals: 2 + (index % 2), sizeDecimals: 0 },
      offsetsNs: Float64Array.from(own, ({ timeNs }) => timeNs - first.timeNs),
      ...{ bidPrices: column(({ bid }) => bid * scale), bidSizes: column(({ bid, size }) => bid && size) },
      ...{ askPrices: column(({ ask }) => ask * scale), askSizes: column(({ ask, size }) => ask && size + 1) },
    };
    const place = { firstTick: first.number, lastTick: last.number, firstNs: first.timeNs, lastNs: last.timeNs };
    return { block, place: { ...place, nextNs: ticks[last.number]?.timeNs ?? Infinity } };
  });
}

function simpleColumns(ticks, { axis, from, to, width }) {
  const positionOf = (tick) => (axis === 'clock' ? tick.timeNs : tick.number);
  const midOf = ({ bid, ask }) => (bid > 0 && bid < ask ? (bid + ask) / 200 : null);
  const inside = ticks.filter((tick) => from <= positionOf(tick) && positionOf(tick) < to);
  const before = ticks.filter((tick) => positionOf(tick) < from).slice(-1);
  const groups = [before, ...Map.groupBy(inside, (tick) => Math.floor(positionOf(tick) / width)).values()];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => {
      const [first, last, mids] = [group[0], group.at(-1), group.map(midOf).filter((mid) => mid !== null)];
      return {
        ...{ firstTick: first.number, lastTick: last.number, firstNs: first.timeNs, lastNs: last.timeNs },
        nextNs: ticks[last.number]?.timeNs ?? Infinity,
        ...{ unusableTicks: group.length - mids.length, low: Math.min(...mids), high: Math.max(...mids) },
        mid: midOf(last),
        book: {
          ...{ bidPrices: last.bid ? [last.bid / 100] : [], bidSizes: last.bid ? [last.size] : [] },
          ...{ askPrices: last.ask ? [last.ask / 100] : [], askSizes: last.ask ? [last.size + 1] : [] },
        },
      };
    });
}

test('any range, from outlines where they are fine enough and in any order, is what the single ticks give', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const view = fc.record({
    axis: fc.constantFrom('clock' as const, 'ticks' as const),
    ends: fc.tuple(fc.nat(700), fc.nat(700)),
    most: fc.integer({ min: 2, max: 300 }),
    nudge: share,
  });
  const ticksDrawn = fc.array(anyTick, { minLength: 1, maxLength: 700, size: 'max' });
  const ways = { outlines: 0, ticks: 0 };
  await fc.assert(
    fc.asyncProperty(
      ticksDrawn,
      fc.boolean(),
      fc.integer({ min: 1, max: 400 }),
      view,
      async (drawn, short, length, view) => {
        const { axis, ends, most, nudge } = view;
        const ticks = dayOf(drawn, short);
        const [from, last] = ends
          .map((at) => ticks[at % ticks.length][axis === 'clock' ? 'timeNs' : 'number'])
          .sort((a, b) => a - b);
        const grid = gridOver(axis, from + nudge / 2, last + 1, most);
        const gatherer = new ColumnGatherer(grid);
        const blocks = blocksOf(ticks, length).filter(({ place }) => reaches(grid, place));
        for (const { block, place } of blocks.sort((a, b) => (a.place.lastNs % 7) - (b.place.lastNs % 7))) {
          const own = outlineGrid(axis, place);
          if (own.width > 1) ways[own.width <= grid.width ? 'outlines' : 'ticks']++;
          gatherer.add(thinBlock(block, 'A', place, own.width <= grid.width ? own : grid));
        }
        expect(gatherer.columns).toEqual(simpleColumns(ticks, grid));
      },
    ),
    { seed: 1, numRuns: 150 },
  );
  expect(Math.min(ways.outlines, ways.ticks)).toBeGreaterThan(10);
});

test('a grid covers its range with the narrowest columns that are few enough', () => {
  expect(gridOver('ticks', 1, 1001, 1000)).toEqual({ axis: 'ticks', from: 1, to: 1001, width: 1 });
  expect(gridOver('ticks', 1, 1002, 1000)).toEqual({ axis: 'ticks', from: 0, to: 1002, width: 2 });
  expect(gridOver('clock', 7, 9, 2).width).toBe(1);
  expect(gridOver('clock', 34_200e9, 57_600e9, 1000).width).toBe(2 ** 35);
});
