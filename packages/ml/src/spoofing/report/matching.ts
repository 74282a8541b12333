import type { SpoofingRunSettings } from '../settings.js';
import type { SpoofingRunResult } from '../types.js';
import { compareVariants, variantKey, variantOf, type Variant } from './variants.js';

export interface FinishedSpoofingRun {
  /** One symbol, or those of a pool. */
  readonly stocks: readonly string[];
  readonly settings: SpoofingRunSettings;
  readonly result: Omit<SpoofingRunResult, 'weights'>;
}

export interface MatchedVariant {
  readonly variant: Variant;
  /** For each stock, or for the one pool, its runs in order of seed. Every variant has the same stocks and seeds. */
  readonly runsByStock: readonly (readonly FinishedSpoofingRun[])[];
}

export function countTrainingEpisodes({ result }: FinishedSpoofingRun): number {
  return result.stocks.reduce((sum, { parts }) => sum + parts.train.episodes, 0);
}

const stocksKey = ({ stocks }: FinishedSpoofingRun): string => JSON.stringify(stocks);
const runVariantKey = ({ settings }: FinishedSpoofingRun): string => variantKey(settings);

/** Differs only where books were imported or deleted between runs. */
function testDataKey({ result }: FinishedSpoofingRun): string {
  return JSON.stringify(result.stocks.map(({ parts: { test } }) => [test.events, test.firstDay, test.lastDay]));
}

/** Leaves out what lacks a counterpart, so that no difference between variants is one between stocks or seeds. */
export function matchVariants(runs: readonly FinishedSpoofingRun[]): MatchedVariant[] {
  const cells = [...Map.groupBy(runs, stocksKey).values()].flatMap((ofStock) => {
    const latestData = testDataKey(ofStock[ofStock.length - 1]);
    const alike = ofStock.filter((run) => testDataKey(run) === latestData);
    return [...Map.groupBy(alike, ({ settings }) => settings.seed)]
      .sort(([a], [b]) => a - b)
      .map(([, some]) => new Map(some.map((run) => [runVariantKey(run), run])));
  });
  if (cells.length === 0) return [];

  // Where no stock and seed has every variant, the one with the most decides which are compared.
  const keys = [...cells.reduce((fullest, cell) => (cell.size > fullest.size ? cell : fullest)).keys()];
  const complete = cells.filter((cell) => keys.every((key) => cell.has(key)));
  return keys
    .map((key) => {
      const ofVariant = complete.map((cell) => cell.get(key)!);
      return {
        variant: variantOf(ofVariant[0].settings),
        runsByStock: [...Map.groupBy(ofVariant, stocksKey).values()],
      };
    })
    .sort((a, b) => compareVariants(a.variant, b.variant));
}
