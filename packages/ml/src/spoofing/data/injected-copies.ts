import { InputError } from '@lobscope/market/errors';
import { inject, meanEpisodeEvents } from '@lobscope/market/manipulation/inject';
import { countTapeTicks, type Tape } from '@lobscope/market/manipulation/tape';
import type { InjectedTape, InjectionPlan } from '@lobscope/market/manipulation/types';
import { Random } from '@lobscope/market/random';
import { WINDOW_EVENTS } from '../settings.js';
import { sumTicks } from './split.js';

const MAX_COPIES = 500;
const PILOT_EPISODES_PER_TICK = 0.01;

export interface CopyPlan extends Pick<InjectionPlan, 'style' | 'kinds' | 'levels' | 'profile' | 'sizes'> {
  readonly prevalence: number;
  /** For each manipulation. */
  readonly lookAlikes: number;
  /** Copies are added until the feed shows this many. */
  readonly episodes: number;
  /** Whether there must be no more than that, even if the prevalence then falls short. */
  readonly isExact: boolean;
  /** No further copy takes the real ticks of all the copies past this. */
  readonly maxTicks: number;
  /** Equal keys give equal episodes. */
  readonly key: readonly (string | number)[];
}

export interface InjectedCopy extends InjectedTape {
  readonly copy: number;
  /** The place of the original among the tapes. */
  readonly source: number;
}

export function countShownEpisodes({ episodes }: Pick<InjectedTape, 'episodes'>): number {
  return episodes.filter(({ isBenign, ticks }) => !isBenign && ticks > 0).length;
}

/** Injects into one tape after another at a steady rate, carrying fractions of an episode on to the next. */
function steadyInjector(
  plan: CopyPlan,
  episodesPerTick: number,
): (tape: Tape, random: Random, most: number) => InjectedTape {
  // Starting half an episode ahead rounds to the nearest.
  let [due, requested, lookAlikesRequested] = [0.5, 0, 0];
  return (tape, random, most) => {
    due += episodesPerTick * countTapeTicks(tape);
    const episodes = Math.min(most, Math.floor(due) - requested);
    const firstTurn = requested;
    requested += episodes;
    const lookAlikes = Math.round(requested * plan.lookAlikes) - lookAlikesRequested;
    lookAlikesRequested += lookAlikes;
    return inject(tape, { ...plan, episodes, lookAlikes, firstTurn, marginTicks: WINDOW_EVENTS }, random);
  };
}

/** The rate that gives the prevalence, as far as there is room. */
function episodesPerTick(tapes: readonly Tape[], plan: CopyPlan): number {
  const { prevalence, lookAlikes } = plan;
  if (tapes[0].events)
    return prevalence / (1 - prevalence * (1 + lookAlikes)) / meanEpisodeEvents(plan.kinds, plan.profile);
  // How many snapshots show an episode depends on the feed's period, so a trial measures it.
  const pilot = steadyInjector({ ...plan, lookAlikes: 0 }, PILOT_EPISODES_PER_TICK);
  const episodes = tapes.flatMap((tape, at) => pilot(tape, new Random(...plan.key, 'pilot', at), Infinity).episodes);
  const ticksShown = episodes.reduce((sum, { ticks }) => sum + ticks, 0);
  const room = 1 / (WINDOW_EVENTS + 2) / (1 + lookAlikes);
  return ticksShown > 0 ? Math.min(room, (prevalence * episodes.length) / ticksShown) : room;
}

/** Every tape of a part, with episodes injected, as many times over as the plan needs. Copies are independent. */
export function* injectedCopies(tapes: readonly Tape[], plan: CopyPlan): Generator<InjectedCopy> {
  const ticks = sumTicks(tapes);
  const mostCopies = Math.max(1, Math.min(MAX_COPIES, Math.floor(plan.maxTicks / ticks)));
  let rate = episodesPerTick(tapes, plan);
  if (plan.isExact && tapes[0].events && plan.episodes > 0) {
    const copies = Math.ceil(plan.episodes / ticks / rate);
    if (copies > mostCopies) {
      throw new InputError(
        `At a training prevalence of ${plan.prevalence} there is room for ${Math.floor(mostCopies * ticks * rate)} training ` +
          `episodes in ${mostCopies} copies of a stock, not for ${plan.episodes}. Ask for fewer, or raise that prevalence.`,
      );
    }
    // The episodes are spread over whole copies, and not crowded into the start of the last.
    rate = plan.episodes / ticks / copies;
  }
  const injectInto = steadyInjector(plan, rate);
  let shown = 0;
  for (let copy = 0; copy === 0 || (copy < mostCopies && shown < plan.episodes); copy++) {
    for (const [source, tape] of tapes.entries()) {
      const most = plan.isExact ? plan.episodes - shown : Infinity;
      const injected = injectInto(tape, new Random(...plan.key, copy, source), most);
      shown += countShownEpisodes(injected);
      yield { ...injected, copy, source };
    }
  }
}
