import { titleOf } from '../comparison/contrasts.js';
import { count } from '../comparison/wording.js';
import type { BacktestResult, StrategyResult } from './backtest.js';
import type { Totals } from './ledger.js';
import { FEW_TRADES } from './threshold.js';
import { formatBps, formatMoney } from './wording.js';

/** The run that is traded. */
export interface Subject {
  readonly stock: string;
  readonly model: string;
  readonly simulated: boolean;
  readonly isApplied: boolean;
  readonly trainedOnSimulated: boolean;
  readonly cutShort: boolean;
}

export interface Answer {
  readonly pays: 'yes' | 'unproven' | 'no';
  readonly summary: string;
}

/** Why a profit does not settle the question. */
function doubtOf({ paidOnValidation, totals, profit: { low } }: StrategyResult): string | undefined {
  if (paidOnValidation === false) return 'no threshold paid on validation data';
  if (low === null) return 'there is too little test data for an interval';
  if (low <= 0) return 'its interval includes a loss';
  // Resampling a few winning trades can never draw a loss.
  return totals.trades < FEW_TRADES ? `that takes ${FEW_TRADES} trades or more` : undefined;
}

function describeOutcome({ trades, net }: Totals): string {
  if (trades === 0) return 'made no trade';
  return `${net.startsWith('-') ? 'lost' : 'made'} ${formatMoney(net.replace('-', ''))} in ${count(trades, 'trade')}`;
}

/** Whether the model pays after costs, in one sentence. */
export function answerOf({ model, momentum }: BacktestResult, subject: Subject): Answer {
  const { totals, profit, days, paidOnValidation } = model;
  const doubt = doubtOf(model);
  const pays = Number(totals.net) <= 0 ? 'no' : doubt ? 'unproven' : 'yes';
  const opening = {
    yes: 'It pays',
    unproven: `It is not shown to pay, since ${doubt}`,
    no: `It does not pay${paidOnValidation === false ? ', nor did any threshold on validation data' : ''}`,
  }[pays];
  const { breakEvenBps, costBps } = totals;
  const interval =
    profit.low === null || totals.trades === 0
      ? ''
      : ` (95% interval ${formatMoney(profit.low)} to ${formatMoney(profit.high!)})`;
  const margin =
    breakEvenBps === null
      ? ''
      : `, earning ${formatBps(breakEvenBps)} basis points of turnover against costs of ${formatBps(costBps!)}`;
  const where = `${count(days.length, 'test day')} of ${subject.stock}${subject.simulated ? ' (simulated)' : ''}`;
  const ofModel = `${titleOf(subject.model)} ${describeOutcome(totals)}${interval}${margin}`;
  return {
    pays,
    summary: `${opening}: on ${where}, ${ofModel}, and the momentum rule ${describeOutcome(momentum.totals)}.`,
  };
}
