import { drawCount, drawPace, drawUniform, middleOf } from './draws.js';
import type { ProfileName, Range } from './profiles.js';
import { otherSide, Script, stepIntoSpread, type Behaviour } from './script.js';

interface Pump {
  readonly rounds: Range;
  /** The furthest that the pumped quote moves, as a share of its price. */
  readonly move: Range;
  /** In multiples of the mean size at the best quotes. */
  readonly size: Range;
  readonly pumpGapMs: Range;
  readonly dumpGapMs: Range;
}

export const PUMP_PROFILES: Record<ProfileName, Pump> = {
  paper: { rounds: [6, 6], move: [0.03, 0.04], size: [1.25, 2], pumpGapMs: [63, 103], dumpGapMs: [190, 310] },
  randomised: { rounds: [5, 9], move: [0.02, 0.05], size: [0.75, 3], pumpGapMs: [20, 200], dumpGapMs: [60, 450] },
  unseen: { rounds: [3, 4], move: [0.005, 0.015], size: [3.5, 5], pumpGapMs: [250, 400], dumpGapMs: [500, 800] },
};

/**
 * Fake bids climb through the spread while offers gather at the best ask. Then the bids are cancelled in turn with the
 * offers trading. On the ask side it is mirrored. Real orders are never taken away, so the spread bounds the move.
 */
export const pumpAndDump: Behaviour = {
  meanEvents: (profile) => 4 * middleOf(PUMP_PROFILES[profile].rounds),
  write({ side, levels: [level], profile, sizes, random }) {
    const ranges = PUMP_PROFILES[profile];
    const rounds = drawCount(ranges.rounds, random);
    const movePerRound = drawUniform(ranges.move, random) / rounds;
    const [pumpGapMs, dumpGapMs] = [drawPace(ranges.pumpGapMs, random), drawPace(ranges.dumpGapMs, random)];
    const drawShares = (): number => sizes.touch * drawUniform(ranges.size, random);
    const script = new Script();
    const pairs = Array.from({ length: rounds }, (_, round) => {
      const aim = stepIntoSpread(rounds - round, movePerRound);
      return [
        script.enter(pumpGapMs(), { side, level, shares: drawShares(), aim }),
        script.enter(pumpGapMs(), { side: otherSide(side), level: 1, shares: drawShares(), isGenuine: true }),
      ];
    });
    for (const order of pairs.reverse().flat()) script.leave(dumpGapMs(), order);
    return script;
  },
};
