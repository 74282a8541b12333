import { toQueueBlock } from '@lobscope/market/manipulation/queue-feeds.fixture';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { expect, test } from 'vitest';
import { findVisits } from './visits.js';

/** Each letter is a broker. A visit reads as its broker, and the queues that it came and went in. */
function visitsIn(queues: string, secondsApart = 1) {
  const listed = queues.split(' ').map((letters, at) => ({
    ...{ timeNs: BigInt(at * secondsApart * 1e9), side: 0 },
    brokers: [...letters].map((letter) => letter.charCodeAt(0)),
    positions: [...letters].map(() => 0),
  }));
  return findVisits([toQueueBlock('', listed)], 0n).visits.map(
    ({ broker, cameNs, wentNs }) =>
      `${String.fromCharCode(broker)}${cameNs / secondsApart / 1e9}-${wentNs / secondsApart / 1e9}`,
  );
}

test.each([
  ['an entry that comes and goes', 'abcd aXbc abcd', ['X1-2']],
  ['one at the end of a queue with room', 'ab abX ab', ['X1-2']],
  ['none for an entry that was there at the start', 'abcd acde', []],
  ['none for an entry that moves up into sight and is pushed out again', 'abcd acde Xacd', []],
  ['none for an entry that is only pushed out', 'abcd abXc YabX ZYab', []],
  [
    'an entry that is pushed out, and returns before it goes',
    'abcd abXc YabX ZYab YabX abXc abcd',
    ['Z3-4', 'Y2-5', 'X1-6'],
  ],
  ["none where a broker's old entry goes after its new one came", 'aBcde aBcBd acBde', []],
  ["the later of a broker's neighbouring entries", 'abcde aXbcd aXXbc aXbcd', ['X2-3']],
  ['several at once', 'abcdef aXbXcX abcdef', ['X1-2', 'X1-2']],
  ['an entry of a queue that empties', ' X ', ['X1-2']],
])('finds %s', (_, queues, visits) => {
  expect(visitsIn(queues)).toEqual(visits);
});

test('a stay is brief within ten seconds, or within 25 queues', () => {
  const staying = (queues, secondsApart) => visitsIn(`ab ${'aXb '.repeat(queues)}ab`, secondsApart).length;
  expect([staying(40, 0.25), staying(41, 0.25), staying(25, 100), staying(26, 100)]).toEqual([1, 0, 1, 0]);
});

test("the visits in simulated queues are the simulator's brief orders", () => {
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: 4000, seed: 100 });
  const [{ queues, events }] = stock.blocks();
  const lives = [...Map.groupBy(events.kinds.keys(), (tick) => events.orderIds[tick]).values()]
    .filter(([first]) => events.kinds[first] === 1)
    .map((ticks) => ({ first: ticks[0], last: ticks.at(-1)! }));
  const nameOf = ({ first, last }) => [events.brokers[first], events.offsetsNs[first], events.offsetsNs[last]].join();
  const { visits } = findVisits([queues], queues.startNs);
  const found = new Set(visits.map(({ broker, cameNs, wentNs }) => [broker, cameNs, wentNs].join()));
  const brief = lives.filter(({ first, last }) => events.kinds[last] === 3 && last - first < 20).map(nameOf);
  expect(found.intersection(new Set(lives.map(nameOf))).size / found.size).toBeGreaterThan(0.9);
  expect(brief.filter((name) => found.has(name)).length / brief.length).toBeGreaterThan(0.8);
});
