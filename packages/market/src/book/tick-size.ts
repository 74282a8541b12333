import { InputError } from '../errors.js';
import { marketOf } from '../markets/registry.js';
import { parseTick, toUnits } from './decimal.js';

/** What decides a stock's tick size. */
export interface TickRule {
  readonly symbol: string;
  /** A fixed tick such as "0.01", or null to follow the table of the symbol's market. */
  readonly tick: string | null;
}

export interface TickSizes {
  /** Enough decimals for both the prices and the ticks to be whole numbers. */
  readonly decimals: number;
  /** The tick size at a best bid, both in units of 10^-decimals. */
  at(bidUnits: number): number;
}

export function tickSizes(rule: TickRule, day: string, priceDecimals: number): TickSizes {
  const bands =
    rule.tick === null
      ? marketOf(rule.symbol)?.tickTable?.(day)
      : [{ upToPrice: Infinity, tick: parseTick(rule.tick) }];
  if (!bands) throw new InputError(`${rule.symbol} has no tick size. Import it again with --tick.`);
  const decimals = Math.max(priceDecimals, ...bands.map((band) => band.tick.decimals));
  const bounds = bands.map((band) => Math.round(band.upToPrice * 10 ** decimals));
  const ticks = bands.map((band) => toUnits(band.tick, decimals));
  return {
    decimals,
    at(bidUnits) {
      let band = 0;
      while (bidUnits > bounds[band]) band++;
      return ticks[band];
    },
  };
}
