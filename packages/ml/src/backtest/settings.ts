import { marketOf } from '@lobscope/market/markets/registry';
import { z } from 'zod';
import {
  DUTY_SIDES,
  NUMBER_FIELDS,
  USUAL_SETTINGS,
  type BacktestSettings,
  type NumberField,
} from './setting-fields.js';
import type { Tape } from './tape.js';

const PLAIN_NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

/** An export's address gives numbers as text. */
function numberSchema({ least, most, decimals }: NumberField): z.ZodOptional<z.ZodType<number>> {
  const [from, to] = [least, most].map((end) => end.toLocaleString('en-US', { maximumFractionDigits: decimals }));
  const error =
    decimals === 0
      ? `Give a whole number from ${from} to ${to}.`
      : `Give a number from ${from} to ${to}, with at most ${decimals} decimals after a point.`;
  const fits = (value: number): boolean => value >= least && value <= most && Number(value.toFixed(decimals)) === value;
  const read = (given: unknown): unknown => (typeof given === 'string' && PLAIN_NUMBER.test(given) ? +given : given);
  return z.preprocess(read, z.number(error).refine(fits, error)).optional();
}

const numberSchemas = Object.fromEntries(
  Object.entries(NUMBER_FIELDS).map(([name, field]) => [name, numberSchema(field)]),
) as Record<keyof typeof NUMBER_FIELDS, ReturnType<typeof numberSchema>>;

export const givenSettingsSchema = z.object({
  ...numberSchemas,
  dutyOn: z.enum(DUTY_SIDES, `Choose one of ${DUTY_SIDES.join(', ')}.`).optional(),
  longOnly: z.union([z.boolean(), z.stringbool()], 'Give true or false.').optional(),
});

/** The duty is that of the first test day. */
export function defaultSettings({ symbol, horizonTicks, test }: Tape): BacktestSettings {
  const duty = marketOf(symbol)?.stampDuty(test[0].day);
  return { ...USUAL_SETTINGS, holdTicks: horizonTicks, dutyBps: duty?.bps ?? 0, dutyOn: duty?.on ?? 'both' };
}
