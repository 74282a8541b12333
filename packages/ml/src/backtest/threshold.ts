import type { Totals } from './ledger.js';
import { CONFIDENCE_DECIMALS } from './setting-fields.js';
import type { Signals } from './tape.js';
import type { Trader } from './trader.js';

/** Of the predicted moves, the most confident. */
const TRADED_SHARES = [0.75, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001];
/** With fewer, luck would choose the threshold, or give the answer. */
export const FEW_TRADES = 30;

export interface ThresholdTrial {
  readonly threshold: number;
  readonly totals: Totals;
}

export interface ThresholdChoice {
  readonly threshold: number;
  /** With `none`, every predicted move is traded. */
  readonly thresholdSource: 'validation' | 'given' | 'none';
  /** Whether the threshold made a net profit there. Null unless it was chosen there. */
  readonly paidOnValidation: boolean | null;
  readonly trials: ThresholdTrial[];
}

export function candidateThresholds(validation: readonly Signals[]): number[] {
  const all = new Float32Array(validation.reduce((sum, { directions }) => sum + directions.length, 0));
  let moves = 0;
  for (const { directions, confidences } of validation) {
    for (let tick = 0; tick < directions.length; tick++) if (directions[tick] !== 0) all[moves++] = confidences[tick];
  }
  if (moves === 0) return [0];
  const rising = all.subarray(0, moves).sort();
  const cuts = TRADED_SHARES.map((share) => rising[Math.floor((1 - share) * moves)]).filter((cut) => cut > rising[0]);
  return [0, ...new Set(cuts.map((cut) => Number(cut.toFixed(CONFIDENCE_DECIMALS))))];
}

/** The best net profit on the validation data, which may be the least loss. It never reads the test data. */
export function chooseThreshold(trader: Trader, given?: number): ThresholdChoice {
  const { validation, thresholds } = trader.tape;
  const tried = validation.length > 0 ? thresholds[trader.strategy] : [];
  const trials = tried.map((threshold) => ({ threshold, totals: trader.totals(validation, threshold) }));
  if (given !== undefined) return { threshold: given, thresholdSource: 'given', paidOnValidation: null, trials };
  const eligible = trials.filter(({ totals }) => totals.trades >= FEW_TRADES);
  if (eligible.length === 0) return { threshold: 0, thresholdSource: 'none', paidOnValidation: null, trials };
  const { threshold, totals } = eligible.reduce((best, next) =>
    Number(next.totals.net) > Number(best.totals.net) ? next : best,
  );
  return { threshold, thresholdSource: 'validation', paidOnValidation: Number(totals.net) > 0, trials };
}
