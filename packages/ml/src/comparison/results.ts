import type { Confusion } from '../metrics/classification.js';
import type { Sampled } from './sampled.js';

export const METRICS = ['precision', 'recall', 'f1'] as const;
export type Metric = (typeof METRICS)[number];
export type ByMetric<Value> = Record<Metric, Value>;

export const BASELINES = ['momentum', 'majority'] as const;
export const isBaseline = (predictor: string): boolean => BASELINES.some((name) => name === predictor);

export function byMetric<Value>(valueOf: (metric: Metric) => Value): ByMetric<Value> {
  return { precision: valueOf('precision'), recall: valueOf('recall'), f1: valueOf('f1') };
}

/** One stock at one horizon. A predictor is a model or a baseline, and all were scored on the same samples. */
export interface StockResult {
  readonly stock: string;
  readonly sector: string | null;
  readonly scores: Readonly<Record<string, ByMetric<Sampled>>>;
  /** In bits a tick, for each model all of whose runs recorded it. */
  readonly logLossBits?: Readonly<Partial<Record<string, Sampled>>>;
}

export interface HorizonResult {
  readonly horizon: number;
  readonly stocks: readonly StockResult[];
  /** For each predictor, its confusion matrix summed over stocks and seeds. */
  readonly pooled: Readonly<Record<string, Sampled[][]>>;
}

/** What tables are made from, whether it was measured here or published. */
export interface Results {
  readonly models: readonly string[];
  readonly baselines: readonly string[];
  readonly horizons: readonly HorizonResult[];
}

export function unsampled(confusion: Confusion): Sampled[][] {
  return confusion.map((row) => row.map((value) => ({ value })));
}
