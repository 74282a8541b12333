import type { BlockTimes } from '../book/block.js';
import type { Decimal } from '../book/decimal.js';

/** The rules of one exchange. */
export interface Market {
  readonly name: string;
  readonly zone: string;
  /** The one spelling of a stock code, or nothing where the code is not this market's. */
  canonicalSymbol(code: string): string | undefined;
  /** Where this is absent, a market trades whenever it has books. */
  isContinuousTrading?(block: BlockTimes): (tick: number) => boolean;
  /** Where this is absent, each stock has one tick size. */
  tickTable?(day: string): readonly TickBand[];
  stampDuty(day: string): StampDuty;
}

/** The tax on a trade in shares. */
export interface StampDuty {
  /** In basis points of its value. */
  readonly bps: number;
  readonly on: 'buys' | 'sells' | 'both';
}

/** Bands rise in price, and each includes its upper bound. */
export interface TickBand {
  readonly upToPrice: number;
  readonly tick: Decimal;
}
