import { drawPace, drawUniform } from './draws.js';
import { drawLadder, spreadOverLevels } from './ladder.js';
import type { Range } from './profiles.js';
import { otherSide, Script, type Turn } from './script.js';

/** Both are longer than any spoofer's. */
const REST_MS: Range = [3000, 6000];
const WITHDRAWAL_GAP_MS: Range = [100, 300];

/** A market maker quotes both sides equally and pulls the quotes as fast as a spoofer would. Nothing leans or trades. */
function twoSidedQuotes(turn: Turn): Script {
  const { orders, shares, gapMs, executionMs, holdMs, cancelGapMs } = drawLadder(turn);
  const script = new Script();
  const quotes = spreadOverLevels(Math.ceil(orders / 2), turn).flatMap((level) =>
    [turn.side, otherSide(turn.side)].map((side) => script.enter(gapMs(), { side, level, shares })),
  );
  script.unwind(executionMs + holdMs, cancelGapMs, quotes);
  return script;
}

/** An investor lays out one side as a spoofer would, but stays exposed, leaves gradually and trades nothing opposite. */
function restingLadder(turn: Turn): Script {
  const { side, random } = turn;
  const { orders, shares, gapMs } = drawLadder(turn);
  const script = new Script();
  const rungs = spreadOverLevels(orders, turn).map((level) => script.enter(gapMs(), { side, level, shares }));
  script.unwind(drawUniform(REST_MS, random), drawPace(WITHDRAWAL_GAP_MS, random), rungs);
  return script;
}

/** Honest trading with the pace and sizes of spoofing, to catch a detector that has learnt only those. */
export const LOOK_ALIKES = { 'two-sided-quotes': twoSidedQuotes, 'resting-ladder': restingLadder };
