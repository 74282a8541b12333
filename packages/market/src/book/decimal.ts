import { InputError } from '../errors.js';

export const MAX_DECIMALS = 9;

/** From 1 to 10^15, all exact. Looking one up is much faster than `**`. */
export const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** An exact amount: `units` times 10^-decimals. */
export interface Decimal {
  readonly units: number;
  readonly decimals: number;
}

/** Writes an amount with no trailing zeros, so that equal amounts are equal text. */
export function formatDecimal({ units, decimals }: { units: number | bigint; decimals: number }): string {
  const digits = String(units < 0 ? -units : units).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  const fraction = digits.slice(point).replace(/0+$/, '');
  return `${units < 0 ? '-' : ''}${digits.slice(0, point)}${fraction && '.'}${fraction}`;
}

export function parseTick(text: string): Decimal {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text.trim())) {
    throw new InputError(
      `The tick "${text}" could be a fraction or thousands. Write it with a point, or with no comma.`,
    );
  }
  const [, whole = '', fraction = ''] = /^(\d{0,6})(?:[.,](\d*?)0*)?$/.exec(text.trim()) ?? [];
  const units = Number(whole + fraction);
  if (!(units > 0) || fraction.length > MAX_DECIMALS) {
    throw new InputError(
      `The tick "${text}" must be a price above zero with at most ${MAX_DECIMALS} decimals, like 0.01.`,
    );
  }
  return { units, decimals: fraction.length };
}

/** The amount in units of 10^-decimals. `decimals` must be at least the amount's own. */
export function toUnits(amount: Decimal, decimals: number): number {
  return amount.units * 10 ** (decimals - amount.decimals);
}

export function greatestCommonDivisor(a: number, b: number): number {
  while (b > 0) [a, b] = [b, a % b];
  return a;
}

/** The coarsest grid that both ticks lie on. */
export function commonTick(a: Decimal, b: Decimal): Decimal {
  const decimals = Math.max(a.decimals, b.decimals);
  return { units: greatestCommonDivisor(toUnits(a, decimals), toUnits(b, decimals)), decimals };
}
