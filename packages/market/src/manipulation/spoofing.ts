import { drawUniform, middleOf } from './draws.js';
import { drawLadder, spreadOverLevels } from './ladder.js';
import { PROFILES } from './profiles.js';
import { otherSide, Script, stepIntoSpread, type Behaviour, type ScriptOrder, type Turn } from './script.js';

/** How far single-level layering walks the best quote, as a share of its price. */
const WALK = 0.0007;

/** A genuine order waits at one best quote while fakes pile up on the other side. It trades, and they are cancelled. */
function spoofer(place: (orders: number, turn: Turn) => Pick<ScriptOrder, 'level' | 'aim'>[]): Behaviour {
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
      const fakes = place(orders, turn).map((where) => script.enter(gapMs(), { side, shares, ...where }));
      script.leave(executionMs, genuine);
      script.unwind(holdMs, cancelGapMs, fakes);
      return script;
    },
  };
}

export const spoofing = spoofer((orders, { level }) => Array.from({ length: orders }, () => ({ level })));

/** Confined to level 1, layers have nowhere to go but into the spread, as in the earlier work that the paper compares with. */
export const layering = spoofer((orders, turn) => {
  const walks = turn.levels.at(-1) === 1;
  return spreadOverLevels(orders, turn).map((level, order) => ({
    level,
    aim: walks ? stepIntoSpread(orders - order, WALK / orders) : undefined,
  }));
});
