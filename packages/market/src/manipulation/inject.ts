import type { Random } from '../random.js';
import { playEpisode } from './episode-player.js';
import { OverlaidBook } from './overlaid-book.js';
import { placeEpisodes } from './placement.js';
import type { ProfileName } from './profiles.js';
import { TapeWriter } from './tape-writer.js';
import { countTapeTicks, type Tape } from './tape.js';
import { BEHAVIOURS, draftEpisodes } from './turns.js';
import type { InjectedTape, InjectionPlan, Manipulation } from './types.js';

/** A copy of the tape with the plan's episodes in it. */
export function inject(tape: Tape, plan: InjectionPlan, random: Random): InjectedTape {
  // Snapshots keep their times whatever the style.
  const isSpliced = plan.style === 'spliced' && tape.events !== null;
  const spacing = { marginTicks: plan.marginTicks, isSpliced };
  const placements = placeEpisodes(tape.books.offsetsNs, draftEpisodes(plan, random), spacing, random);

  const injectedEvents = tape.events ? placements.reduce((sum, { script }) => sum + script.steps.length, 0) : 0;
  const writer = new TapeWriter(tape, injectedEvents);
  const stage = { tape, book: new OverlaidBook(tape, plan.sizes.lot), writer, isSpliced, random };
  const episodes = placements.map((placement, episode) => {
    const { kind, isBenign, side } = placement;
    return { kind, isBenign, side, ticks: playEpisode(stage, episode, placement) };
  });
  writer.copyUntil(countTapeTicks(tape));
  return { ...writer.output, episodes };
}

/** How many events an episode adds on average, where these kinds take turns. */
export function meanEpisodeEvents(kinds: readonly Manipulation[], profile: ProfileName): number {
  return kinds.reduce((sum, kind) => sum + BEHAVIOURS[kind].meanEvents(profile), 0) / kinds.length;
}
