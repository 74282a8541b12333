import { BOOK_COLUMNS } from '../book/block.js';
import { emptyEventColumns, EVENT_KINDS } from '../book/event-block.js';
import { ASK, BID } from '../book/queue-block.js';
import { tickSizes } from '../book/tick-size.js';
import { Random } from '../random.js';
import { DEFAULT_MARKET, simulateMarket } from '../simulation/market.js';
import type { Tape } from './tape.js';
import type { InjectionPlan } from './types.js';

export const PLAN: InjectionPlan = {
  style: 'interleaved',
  kinds: ['spoofing', 'layering'],
  levels: [1, 2, 3, 4, 5],
  profile: 'paper',
  sizes: { mean: 1000, small: 200, touch: 3000, lot: 10 },
  episodes: 20,
  lookAlikes: 0,
  marginTicks: 25,
  firstTurn: 0,
};

/** One block of a simulated day. A `speedUp` brings more real events into each episode. */
export function simulatedTape(seed: number, ticks: number, speedUp = 1): Tape {
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: ticks, seed });
  const [{ books, events }] = stock.blocks();
  const offsetsNs = books.offsetsNs.map((ns) => Math.floor(ns / speedUp));
  return {
    books: { ...books, offsetsNs },
    events: { ...events, offsetsNs },
    tickSizes: tickSizes({ symbol: '00700.HK', tick: null }, books.day, books.priceDecimals),
  };
}

const JUMPY = {
  seed: 1,
  ticks: 400,
  depth: 5,
  spreadTicks: 3,
  emptyShare: 0,
  equalTimeShare: 0,
  gapMs: 100,
  sizeDecimals: 0,
};

/** Books drawn afresh at every tick around a wandering price, with trades at any price near it. The tick is 5 units. */
export function jumpyTape(settings: Partial<typeof JUMPY> = {}): Tape {
  const { seed, ticks, depth, spreadTicks, emptyShare, equalTimeShare, gapMs, sizeDecimals } = {
    ...JUMPY,
    ...settings,
  };
  const random = new Random(seed, 'jumpy');
  const [askPrices, askSizes, bidPrices, bidSizes] = BOOK_COLUMNS.map(() => new Float64Array(ticks * depth));
  const [offsetsNs, columns] = [new Float64Array(ticks), emptyEventColumns(ticks)];
  for (let tick = 0, bid = 50_000; tick < ticks; tick++, bid += 5 * (random.below(5) - 2)) {
    const gapNs = random.uniform() < equalTimeShare ? random.below(2) : random.below(2e6 * gapMs);
    offsetsNs[tick] = tick === 0 ? 0 : offsetsNs[tick - 1] + gapNs;
    const ask = bid + 5 * (1 + random.below(spreadTicks));
    for (const [prices, sizes, best, step] of [
      [bidPrices, bidSizes, bid, -5],
      [askPrices, askSizes, ask, 5],
    ] as const) {
      for (let level = 0, price = best; level < depth; level++, price += step * (1 + random.below(2))) {
        if (level > 0 && random.uniform() < emptyShare) break;
        [prices[tick * depth + level], sizes[tick * depth + level]] = [price, 1 + random.below(5000)];
      }
    }
    columns.kinds[tick] = EVENT_KINDS.add + random.below(EVENT_KINDS.executeHidden);
    columns.sides[tick] = [BID, ASK][random.below(2)];
    columns.orderIds[tick] = random.below(200) - 3;
    columns.prices[tick] = bid + 5 * (random.below(5) - 1);
    columns.sizes[tick] = 1 + random.below(500);
    columns.brokers[tick] = 1 + random.below(9);
  }
  const shared = { day: '2024-01-02', startNs: 1_704_186_000_000_000_000n, offsetsNs, priceDecimals: 2, sizeDecimals };
  return {
    books: { ...shared, levels: depth, askPrices, askSizes, bidPrices, bidSizes },
    events: { ...shared, ...columns },
    tickSizes: tickSizes({ symbol: 'JUMPY', tick: '0.05' }, shared.day, 2),
  };
}
