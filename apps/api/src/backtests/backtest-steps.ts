import { answerOf, type Answer, type Subject } from '@lobscope/ml/backtest/answer';
import { runBacktest, type BacktestResult } from '@lobscope/ml/backtest/backtest';
import { backtestNotes } from '@lobscope/ml/backtest/notes';
import type { BacktestSettings, GivenSettings } from '@lobscope/ml/backtest/setting-fields';
import { BYTES_PER_TICK, countTapeTicks, type Strategy, type Tape } from '@lobscope/ml/backtest/tape';
import { tradePage, type TradeCursor, type TradePage } from '@lobscope/ml/backtest/trade-rows';
import { Trader } from '@lobscope/ml/backtest/trader';
import type { Note } from '@lobscope/ml/comparison/note';

let tape: Tape;

/** Gives its size in bytes. */
export function keepTape(recorded: Tape): number {
  tape = recorded;
  return BYTES_PER_TICK * countTapeTicks([...tape.validation, ...tape.test]);
}

interface PageRequest {
  readonly settings: BacktestSettings;
  readonly strategy: Strategy;
  readonly model: string;
  readonly threshold: number;
  readonly from: TradeCursor;
}

/** What a sampler's process does once it keeps a tape. They change nothing, so requests may take turns. */
export const BACKTEST_STEPS = {
  backtest({
    subject,
    given,
  }: {
    subject: Subject;
    given: GivenSettings;
  }): BacktestResult & Answer & { notes: Note[] } {
    const result = runBacktest(tape, given);
    return { ...result, ...answerOf(result, subject), notes: backtestNotes(tape, subject, given, result) };
  },

  tradePage({ settings, strategy, model, threshold, from }: PageRequest): TradePage {
    return tradePage(new Trader(tape, strategy, settings), model, threshold, from);
  },
};
