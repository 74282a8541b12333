import { describe, expect, test } from 'vitest';
import { EVENT_KINDS } from '../book/event-block.js';
import { BID } from '../book/queue-block.js';
import { Random } from '../random.js';
import { inject, meanEpisodeEvents } from './inject.js';
import { PROFILES } from './profiles.js';
import { PUMP_PROFILES } from './pump-and-dump.js';
import { STUFFING_PROFILES } from './quote-stuffing.js';
import { jumpyTape, PLAN } from './tapes.fixture.js';
import { MANIPULATIONS } from './types.js';

const { add, execute, delete: cancel } = EVENT_KINDS;
const TAPE = jumpyTape({ ticks: 1000, spreadTicks: 20 });

/** Spliced episodes, each with its events and the best quotes before it. */
function episodesOf(settings, source = TAPE) {
  const plan = { ...PLAN, style: 'spliced', episodes: 200, marginTicks: 1, ...settings };
  const { tape, episodes, episodeOf, levelOf } = inject(source, plan, new Random(1));
  const { books, events } = tape;
  return episodes.map((episode, index) => {
    const first = episodeOf.indexOf(index);
    const rows = Array.from({ length: episode.ticks }, (_, step) => first + step);
    return {
      ...episode,
      quotes: [books.bidPrices, books.askPrices].map((prices) => prices[(first - 1) * books.levels]),
      events: rows.map((row) => ({
        ...{ kind: events.kinds[row], side: events.sides[row], id: events.orderIds[row], level: levelOf[row] },
        ...{ price: events.prices[row], size: events.sizes[row] },
        gapMs: (books.offsetsNs[row] - books.offsetsNs[row - 1]) / 1e6,
      })),
    };
  });
}

const within = (value, [low, high], slack = 0) => value >= low - slack && value <= high + slack;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const tally = (keys) => Object.values(Object.groupBy(keys, String)).map(({ length }) => length);

describe.each(Object.keys(PROFILES))('%s', (profile) => {
  test('a spoofer places, trades and cancels in order, within the profile', () => {
    const ranges = PROFILES[profile];
    const episodes = episodesOf({ profile, sizes: { ...PLAN.sizes, lot: 1 } });
    for (const { kind, side, events } of episodes) {
      const count = events.length / 2 - 1;
      const [genuine, trade] = [events[0], events[count + 1]];
      const [fakes, cancels] = [events.slice(1, count + 1), events.slice(count + 2)];
      expect(genuine).toMatchObject({ kind: add, side: 1 - side, level: 1 });
      expect(trade).toMatchObject({ kind: execute, id: genuine.id, level: 1 });
      expect(fakes.map((fake) => [fake.kind, fake.side])).toEqual(fakes.map(() => [add, side]));
      expect(cancels.map((each) => [each.kind, each.id])).toEqual(fakes.map(({ id }) => [cancel, id]).reverse());
      const levels = fakes.map(({ level }) => level);
      expect(levels).toEqual(levels.toSorted().reverse());
      expect(tally(levels)).toHaveLength(kind === 'layering' ? 5 : 1);
      expect(Math.max(...tally(levels)) - Math.min(...tally(levels))).toBeLessThan(2);
      const inRange = {
        count: within(count, ranges.fakeOrders),
        volume: within(sum(fakes.map(({ size }) => size)) / 1000, ranges.fakeVolume, 0.01),
        genuine: within(genuine.size / 1000, ranges.genuineSize),
        gaps: fakes.every(({ gapMs }) => within(gapMs, ranges.gapMs)),
        execution: within(trade.gapMs, ranges.executionMs),
        hold: within(cancels[0].gapMs, ranges.holdMs),
        cancels: cancels.slice(1).every(({ gapMs }) => within(gapMs, ranges.cancelGapMs)),
      };
      expect(Object.keys(inRange).filter((name) => !inRange[name])).toEqual([]);
    }
    const atOnce = episodes.filter(({ events }) => events.at(-1).gapMs === 0).length / episodes.length;
    expect(Math.abs(atOnce - { paper: 1, randomised: 0.5, unseen: 0 }[profile])).toBeLessThan(0.1);
  });

  test.each(MANIPULATIONS)('the mean number of events of %s is as stated', (kind) => {
    const ticks = sum(episodesOf({ kinds: [kind], profile }).map((episode) => episode.ticks));
    expect(ticks / 200 / meanEpisodeEvents([kind], profile)).toBeCloseTo(1, 1);
  });
});

test('a wide range gives each episode its own pace, as often fast as slow', () => {
  const gaps = episodesOf({ profile: 'randomised' }).map(({ events }) => events.slice(1, 9).map(({ gapMs }) => gapMs));
  expect(Math.max(...gaps.map((each) => Math.max(...each) / Math.min(...each)))).toBeLessThan(1.5);
  expect(Math.abs(gaps.filter(([gapMs]) => gapMs < Math.sqrt(2 * 60)).length - 100)).toBeLessThan(20);
});

test.each([[[1, 2, 3, 4, 5]], [[2, 3, 4, 5]], [[3]]])(
  'kinds, sides and levels %j are balanced over short tapes',
  (levels) => {
    const episodes = Array.from({ length: 40 }, (_, tape) =>
      episodesOf({ levels, episodes: 3, firstTurn: 3 * tape }),
    ).flat();
    expect(tally(episodes.map(({ kind, side }) => [kind, side]))).toEqual([30, 30, 30, 30]);
    const spoofs = episodes.filter(({ kind }) => kind === 'spoofing').slice(0, 40);
    expect(tally(spoofs.map(({ side, events }) => [side, events[1].level]))).toEqual(
      new Array(2 * levels.length).fill(20 / levels.length),
    );
    const fakes = episodesOf({ levels, kinds: ['layering'] }).flatMap(({ side, events }) =>
      events.filter((event) => event.side === side).map(({ level }) => level),
    );
    for (const level of levels)
      expect((fakes.filter((each) => each === level).length * levels.length) / fakes.length).toBeCloseTo(1, 1);
  },
);

test('stuffing cancels each order before the next, inside the spread where there is room', () => {
  const episodes = episodesOf({ kinds: ['quote-stuffing'], episodes: 60 });
  expect(episodes.some(({ quotes: [bid, ask] }) => ask - bid === 5)).toBe(true);
  for (const { side, quotes, events } of episodes) {
    const [bid, ask] = quotes;
    expect(events.map(({ kind }) => kind)).toEqual(events.map((_, step) => (step % 2 ? cancel : add)));
    expect(tally(events.map(({ price }) => price))).toHaveLength(1);
    if (ask - bid === 5) expect(events[0].price).toBe(quotes[side]);
    else expect(Math.abs(events[0].price - (bid + ask) / 2)).toBeLessThan(5);
  }
});

test('a pump walks its quote through the spread, then cancels in turn with trades on the other side', () => {
  for (const { side, quotes, events } of episodesOf({ kinds: ['pump-and-dump'], episodes: 60 })) {
    expect(events.slice(12).map((event) => [event.kind, event.side])).toEqual(
      Array.from({ length: 12 }, (_, step) => (step % 2 ? [execute, 1 - side] : [cancel, side])),
    );
    const moves = [0, 2, 4, 6, 8, 10].map((step) => (events[step].price - quotes[side]) * (side === BID ? 1 : -1) + 0);
    expect(moves).toEqual(moves.toSorted((a, b) => a - b));
    expect(moves[5]).toBeGreaterThanOrEqual((quotes[1] - quotes[0] - 5) / 2);
  }
});

test('look-alikes have the pace and sizes of spoofing, but never trade, and are even or slow to leave', () => {
  const episodes = episodesOf({ episodes: 30, lookAlikes: 20 }).filter(({ isBenign }) => isBenign);
  expect(tally(episodes.map(({ kind, side }) => [kind, side]))).toEqual([5, 5, 5, 5]);
  for (const { kind, side, events } of episodes) {
    const [adds, cancels] = [events.slice(0, events.length / 2), events.slice(events.length / 2)];
    expect(cancels.every((event) => event.kind === cancel)).toBe(true);
    expect(adds.slice(1).every(({ gapMs, size }) => within(gapMs, [10, 15]) && within(size, [330, 600]))).toBe(true);
    const lean = sum(adds.map((event) => (event.side === side ? 1 : -1)));
    expect(lean).toBe(kind === 'two-sided-quotes' ? 0 : adds.length);
    expect(cancels[0].gapMs > PROFILES.unseen.holdMs[1]).toBe(kind === 'resting-ladder');
  }
});

test.each([STUFFING_PROFILES, PUMP_PROFILES])(
  'randomised settings contain the paper and miss the unseen (%#)',
  (all) => {
    for (const [name, wide] of Object.entries(all.randomised)) {
      expect(all.paper[name].every((end) => within(end, wide))).toBe(true);
      expect(all.unseen[name][0] > wide[1] || all.unseen[name][1] < wide[0]).toBe(true);
    }
  },
);

test('layering walks the best quote only when it is confined to level 1', () => {
  const shifted = (prices) => prices.map((price) => price && price + 1_000_000);
  const { books } = TAPE;
  const dear = {
    ...TAPE,
    books: { ...books, bidPrices: shifted(books.bidPrices), askPrices: shifted(books.askPrices) },
  };
  const walks = (levels) =>
    episodesOf({ kinds: ['layering'], levels }, dear).filter(({ quotes: [bid, ask], events }) =>
      events.some(({ price }) => bid < price && price < ask),
    ).length;
  expect(walks([1])).toBeGreaterThan(150);
  expect(walks([1, 2])).toBe(0);
});

test('where a lot is as large as the mean order, odd lots keep the volume near its range', () => {
  for (const { events } of episodesOf({ sizes: { ...PLAN.sizes, mean: 103, lot: 100 } })) {
    const volume = sum(events.filter(({ kind }) => kind === cancel).map(({ size }) => size)) / 103;
    expect(within(volume, PROFILES.paper.fakeVolume, 0.6)).toBe(true);
  }
});
