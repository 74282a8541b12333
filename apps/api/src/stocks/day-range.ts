import { z } from 'zod';

export const dayField = z.iso.date('Give a date like 2024-03-01.').optional();

/** Both ends are included, and either may be open. */
export const dayRangeSchema = z
  .object({ from: dayField, to: dayField })
  .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], error: 'The last day is before the first.' });

export type DayRange = z.output<typeof dayRangeSchema>;

export function isInRange(date: string, { from = date, to = date }: DayRange): boolean {
  return from <= date && date <= to;
}
