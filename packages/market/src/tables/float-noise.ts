import { MAX_DECIMALS, POWERS_OF_TEN } from '../book/decimal.js';

/** Noise shows only in numbers with more decimals than this. */
export const PLAIN_DECIMALS = 4;

/** Exact prices in 128ths, such as 110.0078125, fit a single-precision float too, and have up to this many digits. */
const MAX_EXACT_BINARY_UNITS = 1e10;

function shortest(value: number, fits: (rounded: number, units: number) => boolean): number | undefined {
  for (let decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
    const units = Math.round(value * POWERS_OF_TEN[decimals]);
    if (fits(units / POWERS_OF_TEN[decimals], units)) return units / POWERS_OF_TEN[decimals];
  }
  return undefined;
}

/**
 * The amount that was meant by one that has been through binary floating point: 0.3 for 0.30000000000000004, and
 * 2.92 for the single-precision 2.9200000762939453. Nothing, where it really has too many decimals.
 */
export function intendedAmount(value: number): number | undefined {
  const single = Math.fround(value);
  const exact = shortest(value, (rounded, units) => rounded === value && units < 1e15);
  if (exact !== undefined && single !== value) return exact;
  const isPlain = shortest(value, (rounded, units) => rounded === value && units < MAX_EXACT_BINARY_UNITS);
  if (isPlain !== undefined || Number.isInteger(value)) return value;

  const fromSingle =
    Math.abs(single - value) <= Math.min(1e-10, value * 1e-10)
      ? shortest(value, (rounded, units) => units < 1e7 && Math.fround(rounded) === single)
      : undefined;
  return fromSingle ?? exact ?? shortest(value, (rounded) => Math.abs(rounded - value) <= 1e-12 + value * 1e-13);
}

/** The shortest decimal that a single-precision float stands for, as programs print it. */
export function fromSingle(single: number): number {
  for (let decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
    const rounded = Math.round(single * POWERS_OF_TEN[decimals]) / POWERS_OF_TEN[decimals];
    if (Math.fround(rounded) === single) return rounded;
  }
  return single;
}

const MIN_NOISY_DECIMALS = 6;
const MIN_NOISE_DIGITS = 3;

/**
 * A single-precision price that was printed to a fixed length: 233.62 for 233.619995. Sizes are left alone, since
 * real ones do have this many digits, and no label depends on their last.
 */
export function intendedPrice(price: number): number {
  const decimals = POWERS_OF_TEN.findIndex((power) => Math.round(price * power) / power === price);
  if (decimals < MIN_NOISY_DECIMALS) return price;
  const printed = (rounded: number): number => Number(Math.fround(rounded).toFixed(decimals));
  const mostUnits = price * POWERS_OF_TEN[decimals - MIN_NOISE_DIGITS] + 1;
  return shortest(price, (rounded, units) => units <= mostUnits && printed(rounded) === price) ?? price;
}
