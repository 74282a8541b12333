import { scoreConfusion } from '@lobscope/ml/metrics/classification';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import type { PriceRunResult } from '@lobscope/ml/price/types';
import type { Prisma } from '../generated/client.js';
import type { Run } from './run-types.js';

export type StoredResult = Omit<PriceRunResult, 'weights'>;

export const WITH_STOCK = {
  stocks: { select: { stock: { select: { symbol: true, sector: true, simulated: true } } } },
} as const;

/** Scores are derived as they are read, so the confusion matrices are the one record of a result. */
export function toRun({
  stocks: [{ stock }],
  result: storedResult,
  ...row
}: Prisma.RunGetPayload<{ include: typeof WITH_STOCK }>): Run {
  const settings = row.settings as PriceRunSettings;
  const result = storedResult as StoredResult | null;
  return {
    ...row,
    stock: stock.symbol,
    sector: stock.sector,
    simulated: stock.simulated,
    settings,
    model: settings.model,
    horizon: settings.horizon,
    seed: settings.seed,
    progress: result ? 1 : row.step / Math.max(1, row.plannedSteps),
    cutShort: result?.stopReason === 'max-seconds',
    ...(result && {
      ...result,
      split: { by: result.splitBy, ...result.parts },
      validation: scoreConfusion(result.validation),
      test: scoreConfusion(result.test),
      baselines: {
        momentum: scoreConfusion(result.baselines.momentum),
        majority: scoreConfusion(result.baselines.majority),
      },
    }),
  };
}
