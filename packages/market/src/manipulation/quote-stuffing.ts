import { drawCount, drawPace, drawUniform, middleOf } from './draws.js';
import type { ProfileName, Range } from './profiles.js';
import { Script, type Behaviour } from './script.js';

interface Stuffing {
  readonly orders: Range;
  /** In multiples of the stock's small order size. */
  readonly size: Range;
  readonly gapMs: Range;
}

export const STUFFING_PROFILES: Record<ProfileName, Stuffing> = {
  paper: { orders: [25, 99], size: [0, 1], gapMs: [1 / 9, 1 / 8] },
  randomised: { orders: [20, 120], size: [0, 2], gapMs: [0.05, 2] },
  unseen: { orders: [10, 18], size: [2.5, 4], gapMs: [3, 8] },
};

const midPrice = (ownQuote: number, otherQuote: number): number => (ownQuote + otherQuote) / 2;

/** A burst of small orders, each cancelled before the next, as near the middle of the spread as the plan allows. */
export const quoteStuffing: Behaviour = {
  meanEvents: (profile) => 2 * middleOf(STUFFING_PROFILES[profile].orders),
  write({ side, levels: [level], profile, sizes, random }) {
    const ranges = STUFFING_PROFILES[profile];
    const gapMs = drawPace(ranges.gapMs, random);
    const script = new Script();
    for (let left = drawCount(ranges.orders, random); left > 0; left--) {
      const shares = sizes.small * drawUniform(ranges.size, random);
      const order = script.enter(gapMs(), { side, level, shares, aim: midPrice });
      script.leave(gapMs(), order);
    }
    return script;
  },
};
