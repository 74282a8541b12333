import { drawUniform, middleOf } from './draws.js';
import { drawLadder, spreadOverLevels } from './ladder.js';
import { PROFILES } from './profiles.js';
import { otherSide, Script, type Behaviour, type Turn } from './script.js';

/** A genuine order waits at one best quote while fakes pile up on the other side. It trades, and they are cancelled. */
function spoofer(chooseLevels: (orders: number, turn: Turn) => number[]): Behaviour {
  return {
    meanEvents: (profile) => 2 * middleOf(PROFILES[profile].fakeOrders) + 2,
    write(turn) {
      const { side, profile, sizes, random } = turn;
      const { orders, shares, gapMs, executionMs, holdMs, cancelGapMs } = drawLadder(turn);
      const script = new Script();
      const genuine = script.enter(0, {
        side: otherSide(side),
        level: 1,
        shares: sizes.mean * drawUniform(PROFILES[profile].genuineSize, random),
        isGenuine: true,
      });
      const fakes = chooseLevels(orders, turn).map((level) => script.enter(gapMs(), { side, level, shares }));
      script.leave(executionMs, genuine);
      script.unwind(holdMs, cancelGapMs, fakes);
      return script;
    },
  };
}

export const spoofing = spoofer((orders, { level }) => new Array<number>(orders).fill(level));
export const layering = spoofer(spreadOverLevels);
