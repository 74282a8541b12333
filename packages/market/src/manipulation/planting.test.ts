import { expect, test } from 'vitest';
import { Random } from '../random.js';
import { DEFAULT_MARKET, simulateMarket } from '../simulation/market.js';
import { plantDay } from './planting.fixture.js';
import { listQueues } from './queue-feeds.fixture.js';

// No simulated broker has this number, so the planted entries can be told apart.
const PLANTER = 10_000;

test("a planter's entries join the real queues at their price, behind those before them, within 40 slots", () => {
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: 2000, seed: 100 });
  const blocks = [...stock.blocks()];
  const planting = { broker: PLANTER, profile: 'unseen', episodesPerSegment: 6 } as const;
  const { tapes, queues, episodes } = plantDay(blocks, planting, new Random(1));
  const real = listQueues(blocks.map((block) => block.queues));
  const isDuring = ({ timeNs }) => episodes.some(({ firstNs, lastNs }) => timeNs >= firstNs && timeNs <= lastNs);
  expect(episodes).toHaveLength(12);
  expect(queues.filter((queue) => !isDuring(queue))).toEqual(real.filter((queue) => !isDuring(queue)));

  for (const { timeNs, side, brokers, positions } of queues.filter(isDuring)) {
    const others = brokers.filter((broker) => broker !== PLANTER);
    const latest = real.findLast((queue) => queue.side === side && queue.timeNs <= timeNs)!;
    expect(others).toEqual(latest.brokers.slice(0, others.length));
    expect(brokers.length).toBeLessThanOrEqual(40);
    if (brokers.length < 40 && positions.at(-1)! < 10) expect(others).toEqual(latest.brokers);
  }

  let shown = 0;
  for (const { books, events } of tapes as any) {
    for (const tick of events.kinds.keys()) {
      if (events.brokers[tick] !== PLANTER || events.kinds[tick] !== 1) continue;
      const prices = (events.sides[tick] ? books.askPrices : books.bidPrices).subarray(10 * tick, 10 * tick + 10);
      const level = prices.indexOf(events.prices[tick]) + 1;
      const { brokers, positions } = queues.find(
        ({ timeNs }) => timeNs === books.startNs + BigInt(books.offsetsNs[tick]),
      )!;
      if (positions.at(-1)! <= level) continue;
      expect(brokers[positions.lastIndexOf(level)]).toBe(PLANTER);
      shown++;
    }
  }
  expect(shown).toBeGreaterThan(50);
});
