import { average } from '@lobscope/market/arithmetic';
import { priceRunSettings, priceSpecSchema } from '../price/settings.js';
import { buildReport } from './report.js';

const [SETTINGS] = priceRunSettings(
  priceSpecSchema.parse({ study: 'price', stocks: ['A'], label: 'forward', queueMoves: true }),
);
const PART = { samples: 3000, droppedSamples: 0, classCounts: [1000, 1000, 1000], firstDay: '', lastDay: '' };

/** 300 samples of each class, of which about this share is predicted right. */
export function confusionAt(accuracy) {
  const hits = 2 * Math.round(150 * accuracy);
  return [0, 1, 2].map((actual) => [0, 1, 2].map((predicted) => (actual === predicted ? hits : (300 - hits) / 2)));
}

export function run(stock, model, accuracies, { seed = 1, slicing = 'days', firstDay = 10, ...result } = {}): any {
  const slices = accuracies.map((accuracy, index) => ({
    day: `2024-01-${firstDay + index}`,
    model: confusionAt(accuracy),
    momentum: confusionAt(0.4),
    majority: [0, 1, 2].map(() => [0, 300, 0]),
  }));
  const parts = { train: PART, validation: PART, test: PART };
  return {
    stock,
    settings: { ...SETTINGS, model, seed },
    result: { slicing, slices, parts, test: slices[0].model, tradingSeconds: 3650, ...result },
  };
}

/** The same run with a log loss, of so many bits a tick in each slice. */
export function withLogLoss(scored, bits) {
  const slices = scored.result.slices.map((slice, at) => ({ ...slice, lossBits: 900 * bits[at] }));
  return { ...scored, result: { ...scored.result, slices, logLossBits: average(bits) } };
}

export function report(runs, { sectors = {}, simulated = false, plannedRuns = runs.length } = {}) {
  const symbols = [...new Set<string>(runs.map(({ stock }) => stock))];
  const stocks = symbols.map((symbol) => ({
    symbol,
    sector: sectors[symbol] ?? null,
    simulated,
    tick: 0.01,
    days: 20,
    ticks: 9,
    unusableTicks: 0,
    brokers: 0,
  }));
  return buildReport({ stocks, runs, plannedRuns });
}

export const warningsOf = ({ notes }) => notes.flatMap((note) => (note.isWarning ? note.text : [])).join('\n');
export const noisyDays = (random, centre, count = 12) =>
  Array.from({ length: count }, () => centre + 0.05 * random.normal());
export const steady = (value) => Array(12).fill(value);
