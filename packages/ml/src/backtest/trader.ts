import { formatDecimal } from '@lobscope/market/book/decimal';
import { InputError } from '@lobscope/market/errors';
import { Ledger, type Totals } from './ledger.js';
import type { BacktestSettings } from './setting-fields.js';
import type { Segment, Strategy, Tape } from './tape.js';
import { Tariff } from './tariff.js';
import { tradeSegment, type Trade, type TradingRule } from './trading.js';

function orderUnits({ symbol, sizeDecimals: decimals }: Tape, orderSize: number): number {
  const text = orderSize.toFixed(decimals);
  const units = Number(text.replace('.', ''));
  if (Number(text) === orderSize && Number.isSafeInteger(units)) return units;
  const [step, most] = [1, Number.MAX_SAFE_INTEGER].map((each) => formatDecimal({ units: each, decimals }));
  const allowed = Number.isSafeInteger(units) ? `a multiple of ${step}` : `at most ${most}`;
  throw new InputError(`orderSize: The sizes of ${symbol} go in steps of ${step}, so give ${allowed}.`);
}

/** Trades one strategy's signals under a backtest's settings. */
export class Trader {
  readonly tariff: Tariff;
  private readonly rule: Omit<TradingRule, 'threshold'>;

  constructor(
    readonly tape: Tape,
    readonly strategy: Strategy,
    settings: BacktestSettings,
  ) {
    const { orderSize, latencyMs, holdTicks, longOnly } = settings;
    this.tariff = new Tariff(tape, settings);
    this.rule = { orderSize: orderUnits(tape, orderSize), latencyNs: Math.round(latencyMs * 1e6), holdTicks, longOnly };
  }

  trades(segment: Segment, threshold: number, firstTick?: number): Generator<Trade, void> {
    return tradeSegment(segment, segment.signals[this.strategy], { ...this.rule, threshold }, firstTick);
  }

  totals(segments: readonly Segment[], threshold: number): Totals {
    const ledger = new Ledger(this.tariff);
    for (const segment of segments) {
      for (const trade of this.trades(segment, threshold)) ledger.add(trade, this.tariff.amountsOf(segment, trade));
    }
    return ledger.totals();
  }
}
