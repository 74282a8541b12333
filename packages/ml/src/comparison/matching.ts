import type { SampleSettings } from '../price/data/selection.js';
import { isExternal, type ExternalSettings } from '../price/external/naming.js';
import type { Application, TestResult } from '../price/types.js';
import { MIN_SLICES } from './bootstrap.js';

export interface FinishedRun {
  readonly stock: string;
  readonly settings: SampleSettings | ExternalSettings;
  readonly result: TestResult;
}

/** The runs of one stock and horizon that can be compared: some of every model, on the same samples. */
export interface Match {
  readonly stock: string;
  readonly horizon: number;
  /** A run for each seed. Built-in models have the same seeds, and an external one has its own. */
  readonly runsByModel: ReadonlyMap<string, readonly FinishedRun[]>;
  readonly runs: readonly FinishedRun[];
}

export function builtInSettings(runs: readonly FinishedRun[]): SampleSettings[] {
  return runs.flatMap(({ settings }) => (isExternal(settings.model) ? [] : (settings as SampleSettings)));
}

export function hasInterval({ runs }: Match): boolean {
  return runs[0].result.slices.length >= MIN_SLICES;
}

export function hasLogLoss({ result }: FinishedRun): boolean {
  return Number.isFinite(result.logLossBits);
}

export function applicationsOf(runs: readonly FinishedRun[]): Application[] {
  return builtInSettings(runs).flatMap(({ application }) => application ?? []);
}

/** The momentum rule depends on nothing but the samples. They differ only where the data changed between runs. */
function samplesKey({ result }: FinishedRun): string {
  return JSON.stringify(result.slices.map(({ day, momentum }) => [day, momentum]));
}

/** Leaves out what lacks a counterpart, so that no difference between models is one between stocks or seeds. */
export function matchRuns(runs: readonly FinishedRun[], models: readonly string[]): Match[] {
  const builtInModels = models.filter((model) => !isExternal(model)).length;
  const cells = Map.groupBy(runs, ({ stock, settings }) => JSON.stringify([stock, settings.horizon]));
  return [...cells.values()].flatMap((cell) => {
    const latestSamples = samplesKey(cell[cell.length - 1]);
    const alike = cell.filter((run) => samplesKey(run) === latestSamples);
    const { builtIn = [], external = [] } = Object.groupBy(alike, ({ settings }) =>
      isExternal(settings.model) ? 'external' : 'builtIn',
    );
    const seeds = [...Map.groupBy(builtIn, ({ settings }) => settings.seed).values()].filter(
      (some) => some.length === builtInModels,
    );
    const matched = [...seeds.flat(), ...external];
    const runsByModel = Map.groupBy(matched, ({ settings }) => settings.model);
    if (runsByModel.size < models.length) return [];
    return [{ stock: cell[0].stock, horizon: cell[0].settings.horizon, runsByModel, runs: matched }];
  });
}
