import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { randomWalkBooks } from '@lobscope/market/simulation/random-walk';
import { buildDataset } from './data/dataset.js';
import { priceRunSettings, priceSpecSchema } from './settings.js';
import { trialsOf } from './training/plan.js';

export const NEVER_ABORTED = new AbortController().signal;

export const HOOKS = { signal: NEVER_ABORTED, onProgress() {} };

export function runsOf(spec = {}) {
  return priceRunSettings(priceSpecSchema.parse({ study: 'price', stocks: ['TEST'], ...spec }));
}

export function settingsWith(spec = {}) {
  return runsOf(spec)[0];
}

export function trialWith(spec = {}) {
  return trialsOf(settingsWith(spec))[0];
}

/** The first weights, with no kernel left at zero: Fusion's correction would hide all that it reads from the queues. */
export function activeWeights(layout) {
  const weights = layout.initialValues(1);
  for (const { name, offset, size } of layout.parameters) {
    const own = weights.subarray(offset, offset + size);
    if (name.endsWith('.kernel') && !own.some(Boolean)) own.forEach((_, at) => (own[at] = 0.2 * Math.sin(at + 1)));
  }
  return weights;
}

/** A simulated stock's book and queue blocks. */
export function simulated(market = {}) {
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: 2000, ...market });
  const blocks = [...stock.blocks()];
  return { books: blocks.map(({ books }) => books), queues: blocks.map(({ queues }) => queues) };
}

export function queuedStockOf({ books, queues }) {
  return stockOf(books, { queues: queues.map(encodeQueueBlock) });
}

export function walk(options = {}) {
  return [...randomWalkBooks({ seed: 1, days: 1, ticksPerDay: 3000, levels: 3, ...options })];
}

export function stockOf(blocks, rule = {}) {
  return { symbol: 'TEST', tick: '0.01', books: blocks.map(encodeBookBlock), queues: [], ...rule };
}

export function datasetOf(blocks, spec = {}, rule = {}) {
  return buildDataset(stockOf(blocks, rule), settingsWith(spec), NEVER_ABORTED);
}

/** One level a side, a second apart from 02:00 UTC on. */
export function blockOf(bids, asks, { day = '2024-01-02', startSecond = 0, priceDecimals = 2 } = {}) {
  return {
    ...{ day, levels: 1, priceDecimals, sizeDecimals: 0 },
    startNs: BigInt(Date.parse(`${day}T02:00:00Z`) + 1000 * startSecond) * 1_000_000n,
    offsetsNs: Float64Array.from(bids, (_, tick) => tick * 1e9),
    bidPrices: Float64Array.from(bids),
    askPrices: Float64Array.from(asks),
    bidSizes: new Float64Array(bids.length).fill(100),
    askSizes: new Float64Array(bids.length).fill(100),
  };
}

/** The same blocks with other prices and sizes from the given tick on. */
export function changedFrom(blocks, firstChanged) {
  let ticksBefore = 0;
  return blocks.map((block) => {
    const first = (firstChanged - ticksBefore) * block.levels;
    ticksBefore += block.offsetsNs.length;
    const shift = (values, by) => values.map((value, at) => (at >= first ? value + by : value));
    const prices = { askPrices: shift(block.askPrices, 9), bidPrices: shift(block.bidPrices, 7) };
    return { ...block, ...prices, askSizes: shift(block.askSizes, 5000), bidSizes: shift(block.bidSizes, 70) };
  });
}
