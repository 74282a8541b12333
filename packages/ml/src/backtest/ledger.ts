import { AMOUNTS, type Amounts, type Tariff } from './tariff.js';
import type { Trade } from './trading.js';

/** Money is exact decimal text. */
export interface Totals extends Record<keyof Amounts | 'drawdown', string> {
  readonly trades: number;
  readonly winningTrades: number;
  readonly strandedTrades: number;
  /** These are in basis points of turnover, and null without any. */
  readonly costBps: number | null;
  readonly breakEvenBps: number | null;
  readonly breakEvenFeeBps: number | null;
}

/** Sums trades, in the order in which they close. */
export class Ledger {
  readonly sums = { gross: 0n, spread: 0n, fees: 0n, duty: 0n, net: 0n, turnover: 0n };
  private readonly counts = { trades: 0, winningTrades: 0, strandedTrades: 0 };
  private peak = 0n;
  private drawdown = 0n;

  constructor(private readonly tariff: Tariff) {}

  add({ strandedSize }: Trade, { gross, spread, fees, duty, net, turnover }: Amounts): void {
    const { sums, counts } = this;
    sums.gross += gross;
    sums.spread += spread;
    sums.fees += fees;
    sums.duty += duty;
    sums.net += net;
    sums.turnover += turnover;
    counts.trades++;
    if (net > 0n) counts.winningTrades++;
    if (strandedSize > 0) counts.strandedTrades++;
    if (sums.net > this.peak) this.peak = sums.net;
    else if (this.peak - sums.net > this.drawdown) this.drawdown = this.peak - sums.net;
  }

  totals(): Totals {
    const { sums, tariff } = this;
    const { gross, spread, net, turnover } = sums;
    const inBps = (amount: bigint): number | null => (turnover > 0n ? (1e4 * Number(amount)) / Number(turnover) : null);
    const money = Object.fromEntries(AMOUNTS.map((name) => [name, tariff.format(sums[name])]));
    return {
      ...this.counts,
      ...(money as Record<keyof Amounts, string>),
      drawdown: tariff.format(this.drawdown),
      costBps: inBps(gross - net),
      breakEvenBps: inBps(gross),
      breakEvenFeeBps: inBps(gross - spread),
    };
  }
}
