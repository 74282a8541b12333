import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { stockFields } from '@lobscope/ml/study/shared-fields';
import { z } from 'zod';
import { dayRangeSchema } from '../stocks/day-range.js';

export const ALERTS_PER_DAY = { least: 0.01, usual: 5, most: 50 };
export const MAX_STOCKS_PER_SCAN = 1000;

/** A day far over its budget is more likely unlike the validation days than full of manipulation. */
export function maxAlertsKeptPerDay(alertsPerDay: number): number {
  return Math.max(20, Math.ceil(10 * alertsPerDay));
}

const budgetProblem = `Give a number from ${ALERTS_PER_DAY.least} to ${ALERTS_PER_DAY.most}.`;

export const scanSettingsSchema = dayRangeSchema
  .safeExtend({
    runId: z.string(),
    ...stockFields,
    alertsPerDay: z
      .number()
      .min(ALERTS_PER_DAY.least, budgetProblem)
      .max(ALERTS_PER_DAY.most, budgetProblem)
      .default(ALERTS_PER_DAY.usual),
    backend: z.enum(['auto', ...BACKENDS]).default('auto'),
  })
  .refine(({ stocks, sectors }) => stocks ?? sectors, { path: ['stocks'], error: 'Give stocks, sectors or both.' });

export type ScanSettings = z.output<typeof scanSettingsSchema>;
