import type { Application } from '@lobscope/ml/price/types';
import { studyNamed } from '../experiments/studies/registry.js';
import type { AnyResult, AnySettings, Stored } from '../experiments/studies/study.js';
import type { Run as RunRecord, Stock } from '../generated/client.js';
import { bySymbol, WITH_STOCKS } from './run-stocks.js';
import type { Run } from './run-types.js';

export const WITH_STUDY_AND_STOCKS = { ...WITH_STOCKS, experiment: { select: { study: true } } } as const;

export type RunRow = Pick<RunRecord, keyof RunRecord & keyof Run> & { study: string; external: boolean };
export type RunStock = Pick<Stock, 'id' | 'symbol' | 'sector' | 'simulated'>;

type StockFields = Pick<Run, 'stock' | 'stocks' | 'sector' | 'simulated'>;

/** What follows from a run's own row. */
export type OwnFields = Omit<Run, keyof StockFields> & { readonly isTrainedOnSimulated: boolean };

/** Uploaded predictions were never trained here, so their result has no count of resumes. */
export type StoredResult = Stored<AnyResult> & { resumes?: number };

export function viewRun(row: RunRow, result: StoredResult | null): OwnFields {
  const settings = row.settings as AnySettings;
  // An applied model keeps the marks of its training.
  const { application } = row.settings as { application?: Application };
  return {
    ...row,
    settings,
    seed: settings.seed,
    progress: result ? 1 : row.step / Math.max(1, row.plannedSteps),
    cutShort: application?.cutShort ?? result?.stopReason === 'max-seconds',
    isTrainedOnSimulated: application?.simulated ?? false,
    ...studyNamed(row.study).view(settings, result),
    resumes: result && (result.resumes ?? 0),
  };
}

export function viewStocks(stocks: readonly RunStock[], { isTrainedOnSimulated }: OwnFields): StockFields {
  const symbols = stocks.toSorted(bySymbol).map(({ symbol }) => symbol);
  return {
    stock: symbols.join('+'),
    stocks: symbols,
    sector: stocks.every(({ sector }) => sector === stocks[0].sector) ? stocks[0].sector : null,
    simulated: isTrainedOnSimulated || stocks.some(({ simulated }) => simulated),
  };
}
