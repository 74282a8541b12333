import { clamp } from '../arithmetic.js';
import { bisect } from '../bisect.js';
import type { Random } from '../random.js';
import type { Draft } from './turns.js';

export interface Placement extends Draft {
  /** The real tick that the episode follows. */
  readonly afterTick: number;
  /** On the original tape's clock, strictly between that tick and the next. */
  readonly startNs: number;
}

interface Spacing {
  readonly marginTicks: number;
  /** Whether real time stands still during an episode, which then covers no real ticks. */
  readonly isSpliced: boolean;
}

/** A draft, and how far through its gap it will start. With that fixed, a later gap never gives an earlier end. */
interface Candidate {
  readonly draft: Draft;
  readonly gapShare: number;
}

/** The ticks that are followed by a moment with no real timestamp. */
function ticksBeforeGaps(timesNs: Float64Array): Int32Array {
  const ticks = new Int32Array(timesNs.length);
  let count = 0;
  for (let tick = 0; tick + 1 < timesNs.length; tick++)
    if (timesNs[tick + 1] - timesNs[tick] > 1) ticks[count++] = tick;
  return ticks.subarray(0, count);
}

/**
 * Gives each draft a random start in its own share of the tape. Packing them from the front shows how many fit, and
 * packing them from the back how late each may start, so no early draw can crowd a later episode out.
 */
export function placeEpisodes(
  timesNs: Float64Array,
  drafts: Iterable<Draft>,
  { marginTicks, isSpliced }: Spacing,
  random: Random,
): Placement[] {
  // One real tick at least keeps episodes from overlapping, and from outlasting the tape.
  const margin = Math.max(1, marginTicks);
  const gapTicks = ticksBeforeGaps(timesNs);
  const lastTick = timesNs.length - 1;
  const firstGapFrom = (tick: number): number => bisect(gapTicks.length, (gap) => gapTicks[gap] >= tick);
  const startNs = ({ gapShare }: Candidate, gap: number): number => {
    const [beforeNs, afterNs] = [timesNs[gapTicks[gap]], timesNs[gapTicks[gap] + 1]];
    return beforeNs + 1 + Math.floor(gapShare * (afterNs - beforeNs - 1));
  };
  /** The last tick of the margin after an episode. */
  const clearTick = (candidate: Candidate, gap: number): number => {
    const endNs = startNs(candidate, gap) + (isSpliced ? 0 : candidate.draft.script.durationNs);
    return bisect(timesNs.length, (tick) => timesNs[tick] > endNs) - 1 + margin;
  };

  const firstGap = firstGapFrom(margin - 1);
  const endGap = firstGapFrom(lastTick - margin + 1);
  const fitting: Candidate[] = [];
  let freeGap = firstGap;
  for (const draft of drafts) {
    if (freeGap >= endGap) break;
    const candidate = { draft, gapShare: random.uniform() };
    const tick = clearTick(candidate, freeGap);
    if (tick <= lastTick) {
      fitting.push(candidate);
      freeGap = firstGapFrom(tick);
    } else if (!draft.isBenign) break;
  }

  const latestGaps = new Int32Array(fitting.length);
  for (let index = fitting.length - 1, limitTick = lastTick; index >= 0; index--) {
    latestGaps[index] = bisect(endGap, (gap) => clearTick(fitting[index], gap) > limitTick) - 1;
    limitTick = gapTicks[latestGaps[index]];
  }

  freeGap = firstGap;
  return fitting.map((candidate, index) => {
    const [low, high] = [index, index + 1].map((edge) => {
      const gap = firstGap + Math.floor((edge * (endGap - firstGap)) / fitting.length);
      return clamp(gap, freeGap, latestGaps[index]);
    });
    const gap = low + random.below(high - low + 1);
    freeGap = firstGapFrom(clearTick(candidate, gap));
    return { ...candidate.draft, afterTick: gapTicks[gap], startNs: startNs(candidate, gap) };
  });
}
