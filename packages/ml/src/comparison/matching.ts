import type { PriceRunSettings } from '../price/settings.js';
import type { PriceRunResult } from '../price/types.js';

export interface FinishedRun {
  readonly stock: string;
  readonly settings: PriceRunSettings;
  readonly result: Omit<PriceRunResult, 'weights'>;
}

/** The runs of one stock and horizon that can be compared: for each seed, one of every model, on the same samples. */
export interface Match {
  readonly stock: string;
  readonly horizon: number;
  readonly runsBySeed: readonly Readonly<Record<string, FinishedRun>>[];
  readonly runs: readonly FinishedRun[];
}

/** The momentum rule depends on nothing but the samples. They differ only where the data changed between runs. */
function samplesKey({ result }: FinishedRun): string {
  return JSON.stringify(result.slices.map(({ day, momentum }) => [day, momentum]));
}

/** Leaves out what lacks a counterpart, so that no difference between models is one between stocks or seeds. */
export function matchRuns(runs: readonly FinishedRun[], models: readonly string[]): Match[] {
  const cells = Map.groupBy(runs, ({ stock, settings }) => JSON.stringify([stock, settings.horizon]));
  return [...cells.values()].flatMap((cell) => {
    const latestSamples = samplesKey(cell[cell.length - 1]);
    const alike = cell.filter((run) => samplesKey(run) === latestSamples);
    const seeds = [...Map.groupBy(alike, ({ settings }) => settings.seed).values()].filter(
      (some) => some.length === models.length,
    );
    if (seeds.length === 0) return [];
    const runsBySeed = seeds.map((some) => Object.fromEntries(some.map((run) => [run.settings.model, run])));
    return [{ stock: cell[0].stock, horizon: cell[0].settings.horizon, runsBySeed, runs: seeds.flat() }];
  });
}
