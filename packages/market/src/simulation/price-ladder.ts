import { tickSizes } from '../book/tick-size.js';

export const PRICE_DECIMALS = 3;
const HIGHEST_UNITS = 9_995_000;

let last: { day: string; ladder: Float64Array } | undefined;

/** Every valid Hong Kong price on a day, rising, in thousandths. */
export function priceLadder(day: string): Float64Array {
  if (last?.day === day) return last.ladder;
  const sizes = tickSizes({ symbol: '1.HK', tick: null }, day, PRICE_DECIMALS);
  const prices = [];
  for (let units = 10; units <= HIGHEST_UNITS; units += sizes.at(units + 1)) prices.push(units);
  last = { day, ladder: Float64Array.from(prices) };
  return last.ladder;
}
