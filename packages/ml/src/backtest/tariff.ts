import { formatDecimal } from '@lobscope/market/book/decimal';
import { BPS_DECIMALS, CENT_DECIMALS, type BacktestSettings } from './setting-fields.js';
import type { Scale, Segment } from './tape.js';
import type { Fill, Trade } from './trading.js';

/** A basis point is 10^-4. */
const RATE_UNITS = 10n ** BigInt(4 + BPS_DECIMALS);

/** Whole numbers of 10^-decimals of the tariff. The net profit is the gross less the spread, fees and duty. */
export interface Amounts {
  /** The profit at the mid-prices of the books that filled the orders. */
  readonly gross: bigint;
  readonly spread: bigint;
  readonly fees: bigint;
  readonly duty: bigint;
  readonly net: bigint;
  /** The value bought plus the value sold. */
  readonly turnover: bigint;
}

export const AMOUNTS = ['gross', 'spread', 'fees', 'duty', 'net', 'turnover'] as const;

const toWhole = (value: number, decimals: number): bigint => BigInt(value.toFixed(decimals).replace('.', ''));

/** Reckons trades exactly. Only an order's fee and duty are rounded, each up to a cent. */
export class Tariff {
  /** One more than a price times a size has, since a mid-price may fall between two prices. */
  private readonly decimals: number;
  private readonly halfValueUnit: bigint;
  private readonly cent: bigint;
  private readonly minimumFee: bigint;
  private readonly feeRate: bigint;
  private readonly dutyRates: Record<'buys' | 'sells', bigint>;

  constructor({ priceDecimals, sizeDecimals }: Scale, { feeBps, minimumFee, dutyBps, dutyOn }: BacktestSettings) {
    this.decimals = Math.max(CENT_DECIMALS, priceDecimals + sizeDecimals + 1);
    this.halfValueUnit = 10n ** BigInt(this.decimals - priceDecimals - sizeDecimals) / 2n;
    this.cent = 10n ** BigInt(this.decimals - CENT_DECIMALS);
    this.minimumFee = toWhole(minimumFee, CENT_DECIMALS) * this.cent;
    this.feeRate = toWhole(feeBps, BPS_DECIMALS);
    const dutyRate = toWhole(dutyBps, BPS_DECIMALS);
    this.dutyRates = { buys: dutyOn === 'sells' ? 0n : dutyRate, sells: dutyOn === 'buys' ? 0n : dutyRate };
  }

  amountsOf(segment: Segment, { direction, entry, exits }: Trade): Amounts {
    const [opening, closing] = [this.valueOf(segment, [entry]), this.valueOf(segment, exits)];
    const [bought, sold] = direction > 0 ? [opening, closing] : [closing, opening];
    const gross = sold.atMids - bought.atMids;
    const spread = gross - (sold.value - bought.value);
    const fees = this.feeOn(bought.value) + this.feeOn(sold.value);
    const duty = this.charge(bought.value, this.dutyRates.buys) + this.charge(sold.value, this.dutyRates.sells);
    return { gross, spread, fees, duty, net: gross - spread - fees - duty, turnover: bought.value + sold.value };
  }

  format(amount: bigint): string {
    return formatDecimal({ units: amount, decimals: this.decimals });
  }

  private valueOf({ bids, asks }: Segment, fills: readonly Fill[]): { value: bigint; atMids: bigint } {
    let [value, atMids] = [0n, 0n];
    for (const { tick, price, size } of fills) {
      const halfSize = BigInt(size) * this.halfValueUnit;
      value += BigInt(2 * price) * halfSize;
      atMids += BigInt(bids.prices[tick] + asks.prices[tick]) * halfSize;
    }
    return { value, atMids };
  }

  private feeOn(value: bigint): bigint {
    const fee = this.charge(value, this.feeRate);
    return fee > this.minimumFee ? fee : this.minimumFee;
  }

  private charge(value: bigint, rate: bigint): bigint {
    if (rate === 0n) return 0n;
    const centAtRate = this.cent * RATE_UNITS;
    return ((value * rate + centAtRate - 1n) / centAtRate) * this.cent;
  }
}
