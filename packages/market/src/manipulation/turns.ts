import { ASK, BID } from '../book/queue-block.js';
import type { Random } from '../random.js';
import { LOOK_ALIKES } from './look-alikes.js';
import { pumpAndDump } from './pump-and-dump.js';
import { quoteStuffing } from './quote-stuffing.js';
import type { Behaviour, Script, Turn } from './script.js';
import { layering, spoofing } from './spoofing.js';
import type { Episode, InjectionPlan, Manipulation } from './types.js';

export const BEHAVIOURS: Record<Manipulation, Behaviour> = {
  spoofing,
  layering,
  'quote-stuffing': quoteStuffing,
  'pump-and-dump': pumpAndDump,
};

/** An episode that has no place on a tape yet. */
export interface Draft extends Omit<Episode, 'ticks'> {
  readonly script: Script;
}

type Writers = readonly (readonly [kind: string, write: (turn: Turn) => Script])[];

/** The plan's episodes in the order of the tape, with the look-alikes spaced evenly among them. */
export function* draftEpisodes(plan: InjectionPlan, random: Random): Generator<Draft> {
  const { levels, profile, sizes } = plan;

  // Kinds change fastest, then levels. Sides alternate, and swap after each pass, so that every combination comes up.
  const draft = (writers: Writers, turn: number, isBenign: boolean): Draft => {
    const [kindIndex, round] = [turn % writers.length, Math.floor(turn / writers.length)];
    const [levelIndex, pass] = [round % levels.length, Math.floor(round / levels.length)];
    const side = (kindIndex + levelIndex + pass) % 2 === 0 ? BID : ASK;
    const [kind, write] = writers[kindIndex];
    return { kind, isBenign, side, script: write({ side, level: levels[levelIndex], levels, profile, sizes, random }) };
  };

  const manipulations: Writers = plan.kinds.map((kind) => [kind, (turn) => BEHAVIOURS[kind].write(turn)]);
  const lookAlikes: Writers = Object.entries(LOOK_ALIKES);
  // `firstTurn` could give every short tape the same look-alike, so theirs is drawn.
  let [turn, benignTurn] = [plan.firstTurn, random.below(2 * lookAlikes.length * levels.length)];
  const total = plan.episodes + plan.lookAlikes;
  const phase = total > 0 ? random.below(total) : 0;
  for (let index = 0; index < total; index++) {
    const isBenign = (phase + index * plan.lookAlikes) % total < plan.lookAlikes;
    yield isBenign ? draft(lookAlikes, benignTurn++, true) : draft(manipulations, turn++, false);
  }
}
