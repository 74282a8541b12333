import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeEventBlock } from '@lobscope/market/book/event-block';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { buildDataset } from './data/dataset.js';
import { runSpoofingStudy } from './run.js';
import { spoofingJobs, spoofingSpecSchema } from './settings.js';

export const HOOKS = { signal: new AbortController().signal, onProgress() {} };

const QUICK = { steps: 30, batchSize: 32, testEpisodes: 10, trainingEpisodes: 20, detectorWindows: 300 };

export function jobsOf(spec = {}) {
  return [...spoofingJobs(spoofingSpecSchema.parse({ study: 'spoofing', stocks: ['TEST'], ...spec }))];
}

export function quickJob(spec = {}) {
  return jobsOf({ ...QUICK, modes: ['proposed'], ...spec })[0];
}

/** A `speedUp` packs the events closer, as in a busy stock. */
export function simulatedBlocks({ speedUp = 1, ...market } = {}) {
  const [stock] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 1, ticksPerDay: 4000, ...market });
  return [...stock.blocks()].map(({ books, events }) => {
    const offsetsNs = books.offsetsNs.map((ns) => Math.floor(ns / speedUp));
    return { books: { ...books, offsetsNs }, events: { ...events, offsetsNs } };
  });
}

export function stockOf(blocks, symbol = 'TEST') {
  return {
    ...{ symbol, tick: '0.01', queues: [] },
    books: blocks.map(({ books }) => encodeBookBlock(books)),
    events: blocks.flatMap(({ events }) => (events ? [encodeEventBlock(events)] : [])),
  };
}

export const withoutEvents = (blocks) => blocks.map(({ books }) => ({ books }));

export const datasetOf = (stocks, spec = {}) => buildDataset(stocks, quickJob(spec)[0], HOOKS.signal);

export const runOn = (stocks, spec = {}, hooks = HOOKS) => runSpoofingStudy(stocks, quickJob(spec), 'cpu', hooks);
