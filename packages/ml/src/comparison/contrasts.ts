import { isExternal } from '../price/external/naming.js';
import { PRICE_MODELS } from '../price/models/registry.js';
import { stepPairs } from '../price/transparency/steps.js';
import { byMetric, type ByMetric, type Results, type StockResult } from './results.js';
import { difference, mean, ratio, type Sampled } from './sampled.js';
import { capitalise } from './wording.js';

export interface Pair {
  readonly model: string;
  readonly reference: string;
}

/** The paper's own comparison. */
export const PAPER_PAIR: Pair = { model: 'broker-id', reference: 'anonymous-lob' };

/** These two differ in nothing but who the brokers are, so the gain is the value of identities. */
export const IDENTITY_PAIR: Pair = { model: 'fusion', reference: 'fusion-placebo' };
/** All that the queues add to the book. */
export const QUEUE_PAIR: Pair = { model: 'fusion', reference: 'anonymous-lob' };

export const isPair = (a: Pair, b: Pair): boolean => a.model === b.model && a.reference === b.reference;

const MODEL_PAIRS: Pair[] = [
  IDENTITY_PAIR,
  QUEUE_PAIR,
  { model: 'fusion-placebo', reference: 'anonymous-lob' },
  { model: 'fusion', reference: 'broker-id' },
  { model: 'broker-id', reference: 'broker-placebo' },
  PAPER_PAIR,
  { model: 'deeplob', reference: 'anonymous-lob' },
];

/** The comparisons worth making, most telling first. */
export function pairsOf({ models, baselines }: Results): Pair[] {
  const predictors = [...models, ...baselines];
  const builtIn = models.filter((model) => !isExternal(model));
  const externalPairs = models
    .filter(isExternal)
    .flatMap((model) => builtIn.map((reference) => ({ model, reference })));
  const isPresent = ({ model, reference }: Pair): boolean =>
    predictors.includes(model) && predictors.includes(reference);
  const usual = [...MODEL_PAIRS.filter(isPresent), ...stepPairs(models)];
  const unpaired = builtIn
    .slice(1)
    .filter((model) => !usual.some((pair) => pair.model === model || pair.reference === model))
    .map((model) => ({ model, reference: builtIn[0] }));
  const overMomentum = models.map((model) => ({ model, reference: 'momentum' })).filter(isPresent);
  return [...usual, ...unpaired, ...externalPairs, ...overMomentum];
}

export function titleOf(predictor: string): string {
  if (isExternal(predictor)) return predictor;
  return PRICE_MODELS.find(({ name }) => name === predictor)?.title ?? capitalise(predictor);
}

export function pairTitle({ model, reference }: Pair): string {
  return `${titleOf(model)} − ${titleOf(reference)}`;
}

/** For a gain in bits. It has no minus sign, since it is the model's loss that is taken from the reference's. */
export function bitsGainTitle({ model, reference }: Pair): string {
  return `${titleOf(model)} over ${titleOf(reference)}`;
}

/** Each stock counts the same, however many ticks it has. */
export function meanScores(stocks: readonly StockResult[], predictor: string): ByMetric<Sampled> {
  return byMetric((metric) => mean(stocks.map(({ scores }) => scores[predictor][metric])));
}

export function meanDifferences(stocks: readonly StockResult[], { model, reference }: Pair): ByMetric<Sampled> {
  return byMetric((metric) =>
    mean(stocks.map(({ scores }) => difference(scores[model][metric], scores[reference][metric]))),
  );
}

/** In bits a tick. Nothing, unless every one of the stocks has it. */
export function meanLogLoss(stocks: readonly StockResult[], predictor: string): Sampled | undefined {
  const losses = stocks.flatMap(({ logLossBits }) => logLossBits?.[predictor] ?? []);
  return losses.length === stocks.length ? mean(losses) : undefined;
}

/** How far the model's log loss is below the reference's, so that more is better, as with every other gain. */
export function meanBitsGained(stocks: readonly StockResult[], { model, reference }: Pair): Sampled | undefined {
  const [own, other] = [meanLogLoss(stocks, model), meanLogLoss(stocks, reference)];
  return own && other && difference(other, own);
}

/** The mean of the stocks' ratios, as the paper takes it, and not the ratio of their means. */
export function meanRatios(stocks: readonly StockResult[], { model, reference }: Pair): ByMetric<Sampled> {
  return byMetric((metric) =>
    mean(stocks.map(({ scores }) => ratio(scores[model][metric], scores[reference][metric]))),
  );
}

export const GROUPINGS = ['stock', 'sector', 'all'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Null stands for stocks with no sector, and for all. */
export function groupName(member: { stock: string; sector: string | null }, by: Grouping): string | null {
  return by === 'all' ? null : member[by];
}

export function groupStocks(stocks: readonly StockResult[], by: Grouping): [string | null, StockResult[]][] {
  return [...Map.groupBy(stocks, (stock) => groupName(stock, by))];
}
