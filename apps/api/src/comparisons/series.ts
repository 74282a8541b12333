import { VARIANT_FIELDS } from '@lobscope/ml/spoofing/report/variants';
import { createHash } from 'node:crypto';
import type { RunFilter } from '../runs/run-filter.js';
import { taskOf, type ComparedRun } from './compared-runs.js';
import type { Coverage, Series } from './comparison-types.js';
import { MARKS, type Variant } from './finished-runs.js';

const ID_LENGTH = 10;

export interface RunSeries {
  readonly id: string;
  readonly variant: Variant;
  /** Where only that tells it from another series. */
  readonly experimentId?: string;
  readonly runs: readonly ComparedRun[];
}

const distinct = <Value>(runs: readonly ComparedRun[], valueOf: (run: ComparedRun) => Value): Value[] => [
  ...new Set(runs.map(valueOf)),
];
const ascending = (a: number, b: number): number => a - b;

/** Further stocks, horizons and seeds extend a series. A repeated run, or a stock on other samples, does not. */
function canMerge(runs: readonly ComparedRun[]): boolean {
  return [...Map.groupBy(runs, taskOf).values()].every(
    (some) =>
      some.every(({ samples }) => samples === some[0].samples) &&
      distinct(some, ({ seed }) => seed).length === some.length,
  );
}

export function sortIntoSeries(runs: readonly ComparedRun[]): RunSeries[] {
  const idOf = (key: string): string => createHash('sha256').update(key).digest('hex').slice(0, ID_LENGTH);
  return [...Map.groupBy(runs, ({ variantKey }) => variantKey)].flatMap(([key, alike]) => {
    const { variant } = alike[0];
    if (canMerge(alike)) return { id: idOf(key), variant, runs: alike };
    return [...Map.groupBy(alike, ({ experimentId }) => experimentId)].map(([experimentId, some]) => {
      return { id: idOf(key + experimentId), variant, experimentId, runs: some };
    });
  });
}

/** With what trained it, which is no setting but may explain a difference. */
export function recordOf({ variant, runs }: RunSeries): Variant {
  const used = (['backend', 'version'] as const).flatMap((name): [string, string][] => {
    const values = distinct(runs, (run) => run[name]).filter((value) => value !== null);
    return values.length > 0 ? [[name, values.sort().join(', ')]] : [];
  });
  return { ...Object.fromEntries(MARKS.map((name) => [name, null])), ...variant, ...Object.fromEntries(used) };
}

export function extentOf({
  runs,
}: RunSeries): Pick<Series, 'experimentIds' | 'stocks' | 'horizons' | 'seeds' | 'runs'> {
  return {
    experimentIds: distinct(runs, ({ experimentId }) => experimentId),
    stocks: distinct(runs, ({ stock }) => stock),
    horizons: distinct(runs, ({ horizon }) => horizon)
      .filter((horizon) => horizon !== null)
      .sort(ascending),
    seeds: distinct(runs, ({ seed }) => seed).sort(ascending),
    runs: runs.length,
  };
}

/** Within an experiment, only the model or the spoofing variant tells one series from another. */
export function filterOf({ variant, runs }: RunSeries, whole: RunFilter, differing: readonly string[]): RunFilter {
  const own = VARIANT_FIELDS.filter((name) => differing.includes(name)).map((name) => {
    return { name, oneOf: [variant[name] as string | number | number[] | null].flat() };
  });
  return {
    ...whole,
    experimentIds: distinct(runs, ({ experimentId }) => experimentId),
    statuses: ['finished'],
    ...(differing.includes('model') && { models: [variant.model as string] }),
    ...(own.length > 0 && { settings: [...(whole.settings ?? []), ...own] }),
  };
}

export function coverageOf(series: readonly RunSeries[]): Coverage[] {
  const tasks = series.flatMap(({ id, runs }) =>
    [...Map.groupBy(runs, taskOf).values()].map(([{ horizon, stock }]) => ({ id, horizon, stock })),
  );
  const coverage = [...Map.groupBy(tasks, ({ horizon }) => horizon)].map(([horizon, some]) => {
    const present = new Set(some.map(({ id }) => id)).size;
    const byStock = Map.groupBy(some, ({ stock }) => stock);
    const { shared = [], leftOut = [] } = Object.groupBy(byStock.keys(), (stock) =>
      byStock.get(stock)!.length === present ? 'shared' : 'leftOut',
    );
    return { horizon, shared, leftOut };
  });
  return coverage.sort((a, b) => (a.horizon ?? 0) - (b.horizon ?? 0));
}
