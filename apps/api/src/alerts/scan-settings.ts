import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { stockFields } from '@lobscope/ml/study/shared-fields';
import { z } from 'zod';

export const ALERTS_PER_DAY = { least: 0.01, usual: 5, most: 50 };
export const MAX_STOCKS_PER_SCAN = 1000;

/** A day far over its budget is more likely unlike the validation days than full of manipulation. */
export function maxAlertsKeptPerDay(alertsPerDay: number): number {
  return Math.max(20, Math.ceil(10 * alertsPerDay));
}

const dayField = z.iso.date('Give a date like 2024-03-01.').optional();
const budgetProblem = `Give a number from ${ALERTS_PER_DAY.least} to ${ALERTS_PER_DAY.most}.`;

export const scanSettingsSchema = z
  .object({
    runId: z.string(),
    ...stockFields,
    from: dayField,
    to: dayField,
    alertsPerDay: z
      .number()
      .min(ALERTS_PER_DAY.least, budgetProblem)
      .max(ALERTS_PER_DAY.most, budgetProblem)
      .default(ALERTS_PER_DAY.usual),
    backend: z.enum(['auto', ...BACKENDS]).default('auto'),
  })
  .refine(({ stocks, sectors }) => stocks ?? sectors, { path: ['stocks'], error: 'Give stocks, sectors or both.' })
  .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], error: 'The last day is before the first.' });

export type ScanSettings = z.output<typeof scanSettingsSchema>;
