import * as fc from 'fast-check';
import { strict as assert } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { BOOK_COLUMNS } from '../book/block.js';
import { EVENT_COLUMNS, EVENT_KINDS } from '../book/event-block.js';
import { ASK, BID } from '../book/queue-block.js';
import { Random } from '../random.js';
import { inject } from './inject.js';
import { PROFILES } from './profiles.js';
import { jumpyTape, PLAN, simulatedTape } from './tapes.fixture.js';
import { INJECTION_STYLES, MANIPULATIONS } from './types.js';

const SIMULATED = [simulatedTape(1, 400, 100), simulatedTape(2, 400, 1000), simulatedTape(3, 400)];
const tapes = fc.oneof(
  fc.constantFrom(0, 1, 2).map((index) => SIMULATED[index]),
  fc
    .record({
      seed: fc.nat(),
      ticks: fc.constantFrom(1, 2, 30, 300, 300),
      depth: fc.constantFrom(1, 2, 5, 50),
      spreadTicks: fc.constantFrom(1, 3, 12),
      emptyShare: fc.constantFrom(0, 0.4),
      equalTimeShare: fc.constantFrom(0, 0.7),
      gapMs: fc.constantFrom(10, 100, 2000),
      sizeDecimals: fc.constantFrom(0, 3),
    })
    .map(jumpyTape),
);

/** Calls `check` with many tapes and plans, which must get some episodes between them. */
async function forInjections(settings, feed, check) {
  const choices = fc.record({
    seed: fc.nat(),
    levels: fc.subarray([1, 2, 3, 5, 50]),
    episodes: fc.integer({ min: 1, max: 6 }),
    lookAlikes: fc.nat(2),
    marginTicks: fc.constantFrom(0, 1, 10),
    firstTurn: fc.nat(50),
  });
  let placed = 0;
  const property = fc.property(tapes, choices, (whole, { seed, levels, ...counts }) => {
    const tape = feed === 'events' ? whole : { ...whole, events: null };
    const reachable = levels.filter((level) => level <= tape.books.levels);
    const sizes = tape.books.sizeDecimals > 0 ? { mean: 0.7, small: 0.01, touch: 2.5, lot: 0.005 } : PLAN.sizes;
    const plan = { ...PLAN, ...settings, ...counts, sizes, levels: reachable.length > 0 ? reachable : [1] };
    const before = structuredClone([tape.books, tape.events]);
    const result = inject(tape, plan, new Random(seed));
    const again = inject(tape, plan, new Random(seed));
    assert.deepEqual([tape.books, tape.events], before);
    assert.deepEqual(again, result);
    checkBooks(tape, plan, result);
    check(tape, plan, result);
    placed += result.episodes.filter(({ isBenign, ticks }) => !isBenign && (ticks > 0 || !tape.events)).length;
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
  expect(placed).toBeGreaterThan(10);
}

function sideOf(books, side, row) {
  const [prices, sizes] = side === BID ? [books.bidPrices, books.bidSizes] : [books.askPrices, books.askSizes];
  const levels = [];
  for (let at = row * books.levels; at < (row + 1) * books.levels; at++)
    if (prices[at] > 0 || sizes[at] > 0) levels.push([prices[at], sizes[at]]);
  return levels;
}

/** The simple version of the overlay: sum by price, sort, cut. */
function withOrders(books, side, tick, orders) {
  const sizes = new Map(sideOf(books, side, tick));
  for (const order of orders)
    if (order.side === side) sizes.set(order.price, (sizes.get(order.price) ?? 0) + order.size);
  return [...sizes].sort(([a], [b]) => (side === BID ? b - a : a - b)).slice(0, books.levels);
}

function checkBooks(tape, plan, { tape: { books }, episodes, episodeOf, levelOf, sourceTickOf }) {
  const shapeOf = (block) => [block.day, block.startNs, block.levels, block.priceDecimals, block.sizeDecimals];
  assert.deepEqual(shapeOf(books), shapeOf(tape.books));
  for (const name of BOOK_COLUMNS) assert.equal(books[name].length, episodeOf.length * books.levels);
  const marked = episodes.map(() => []);
  episodeOf.forEach((episode, row) => {
    const prices = [...sideOf(books, BID, row).reverse(), ...sideOf(books, ASK, row)].map(([price]) => price);
    assert.ok(
      prices.every((price, at) => price % tape.tickSizes.at(price) === 0 && (at === 0 || price > prices[at - 1])),
      'prices rise along the grid from the deepest bid to the deepest ask',
    );
    assert.ok(row === 0 || books.offsetsNs[row] >= books.offsetsNs[row - 1], 'time goes forwards');
    assert.equal(levelOf[row] > 0, episode >= 0);
    if (episode >= 0) marked[episode].push(sourceTickOf[row]);
  });
  assert.deepEqual(
    episodes.map(({ ticks }) => ticks),
    marked.map((ticks) => ticks.length),
  );
  const spans = marked.filter(({ length }) => length > 0);
  spans.forEach((ticks, index) => {
    assert.ok(ticks[0] - (spans[index - 1]?.at(-1) ?? -1) >= plan.marginTicks, 'a margin before');
    assert.ok(ticks.at(-1) + plan.marginTicks < tape.books.offsetsNs.length, 'a margin before the end');
  });
}

/** Replays the injected events on the original books. */
function checkEvents(tape, plan, { tape: { books, events }, episodeOf, levelOf, sourceTickOf }) {
  const lotUnits = Math.round(plan.sizes.lot * 10 ** books.sizeDecimals);
  const [resting, usedIds] = [new Map(), new Set(tape.events.orderIds)];
  let [tick, episode, delayNs, startNs] = [-1, -1, 0, 0];
  assert.deepEqual(events.offsetsNs, books.offsetsNs);
  episodeOf.forEach((marked, row) => {
    const [kind, side, id, price, size] = EVENT_COLUMNS.map((name) => events[name][row]);
    const timeNs = books.offsetsNs[row];
    if (marked < 0) {
      tick++;
      if (plan.style === 'spliced' && episodeOf[row - 1] >= 0) {
        assert.equal(resting.size, 0);
        delayNs += books.offsetsNs[row - 1] - startNs;
      }
      assert.equal(timeNs, tape.books.offsetsNs[tick] + delayNs);
      for (const name of EVENT_COLUMNS) assert.equal(events[name][row], tape.events[name][tick]);
      if (kind === EVENT_KINDS.execute || kind === EVENT_KINDS.executeHidden)
        for (const order of resting.values())
          assert.ok(order.side === BID ? order.price <= price : order.price >= price, 'no trade through an order');
    } else if (kind === EVENT_KINDS.add) {
      if (marked !== episode) {
        assert.deepEqual([marked, resting.size], [episode + 1, 0]);
        [episode, startNs] = [marked, timeNs];
        assert.ok(!tape.books.offsetsNs.includes(timeNs - delayNs), 'starts between real timestamps');
      }
      assert.ok(
        !usedIds.has(id) && size > 0 && size % (size > 5 * lotUnits ? lotUnits : 1) === 0,
        'a fresh id and a round size',
      );
      assert.equal(sideOf(books, side, row)[levelOf[row] - 1][0], price);
      usedIds.add(id);
      resting.set(id, { side, price, size, level: levelOf[row], episode });
    } else {
      assert.deepEqual({ side, price, size, level: levelOf[row], episode: marked }, resting.get(id));
      if (kind !== EVENT_KINDS.delete)
        assert.deepEqual([kind, price], [EVENT_KINDS.execute, sideOf(books, side, row - 1)[0][0]]);
      resting.delete(id);
    }
    assert.equal(sourceTickOf[row], tick);
    for (const each of [BID, ASK])
      assert.equal(sideOf(books, each, row).join(), withOrders(tape.books, each, tick, resting.values()).join());
  });
  assert.deepEqual([tick + 1, resting.size, episodeOf.at(-1)], [tape.books.offsetsNs.length, 0, -1]);
}

function checkSnapshots(tape, _plan, { tape: { books, events }, episodeOf, levelOf, sourceTickOf }) {
  assert.deepEqual([events, books.offsetsNs], [null, tape.books.offsetsNs]);
  episodeOf.forEach((_, tick) => {
    const changedLevels = [BID, ASK].flatMap((side) => {
      const real = new Map(sideOf(tape.books, side, tick));
      const shown = sideOf(books, side, tick);
      const added = shown.map(([price, size]) => ({ side, price, size: size - (real.get(price) ?? 0) }));
      assert.ok(added.every(({ size }) => size >= 0));
      assert.equal(shown.join(), withOrders(tape.books, side, tick, added).join());
      return added.flatMap(({ size }, level) => (size > 0 ? [level + 1] : []));
    });
    assert.equal(levelOf[tick], changedLevels.length > 0 ? Math.min(...changedLevels) : 0);
    assert.equal(sourceTickOf[tick], tick);
  });
  assert.equal(episodeOf.at(-1), -1);
}

describe.each(MANIPULATIONS.flatMap((kind) => Object.keys(PROFILES).map((profile) => [kind, profile])))(
  '%s, %s',
  (kind, profile) => {
    test.each(INJECTION_STYLES)('%s events replay to the books, and leave the real ones whole', async (style) => {
      await forInjections({ kinds: [kind], profile, style }, 'events', checkEvents);
    });

    test('snapshots keep their times in either style, and are marked exactly where they changed', async () => {
      await forInjections({ kinds: [kind], profile, style: 'spliced' }, 'snapshots', (tape, plan, result) => {
        checkSnapshots(tape, plan, result);
        const [spliced, interleaved] = INJECTION_STYLES.map((style) => inject(tape, { ...plan, style }, new Random(1)));
        assert.deepEqual(spliced, interleaved);
      });
    });
  },
);

test('a snapshot catches an episode about as often as its length suggests', () => {
  const { books, tickSizes } = jumpyTape({ ticks: 4000 });
  const offsetsNs = books.offsetsNs.map((_, tick) => tick * 3e9);
  const level = (price) => books.bidPrices.map((_, at) => price(at % books.levels));
  const still = {
    ...books,
    offsetsNs,
    bidPrices: level((at) => 995 - 5 * at),
    askPrices: level((at) => 1000 + 5 * at),
  };
  const plan = { ...PLAN, episodes: 1000, marginTicks: 1 };
  const { episodes } = inject({ books: still, events: null, tickSizes }, plan, new Random(1));
  expect(episodes).toHaveLength(1000);
  // Episodes last 0.42 s on average.
  expect(episodes.filter(({ ticks }) => ticks > 0).length / 1000).toBeCloseTo(0.42 / 3, 1);
});
