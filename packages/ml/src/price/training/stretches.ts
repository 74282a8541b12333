import type { TickRange } from '../data/series.js';
import { WINDOW_TICKS, type PriceRunSettings } from '../settings.js';

/** The ticks that a stretch reads before its first sample, which so has a full window. */
export const WARM_UP_TICKS = WINDOW_TICKS - 1;

/** Runs of consecutive samples, in time order, that hold every sample once. A window is a stretch of one. */
export interface Stretches {
  readonly firstTicks: Int32Array;
  readonly lengths: Int32Array;
  readonly longest: number;
}

/** One stretch in a batch. */
export interface Lane {
  readonly firstTick: number;
  readonly length: number;
  readonly isMirrored: boolean;
  /** The epoch that trains on it, or null in scoring. */
  readonly epoch: number | null;
}

export function laneOf(stretches: Stretches, index: number, epoch: number | null = null, isMirrored = false): Lane {
  return { firstTick: stretches.firstTicks[index], length: stretches.lengths[index], isMirrored, epoch };
}

/** `offsetOf` gives where in a span each of its `count` stretches starts. */
function cut(
  spans: readonly TickRange[],
  maxLength: number,
  offsetOf: (index: number, count: number, samples: number) => number,
): Stretches {
  const total = spans.reduce((sum, { start, end }) => sum + Math.ceil((end - start) / maxLength), 0);
  const [firstTicks, lengths] = [new Int32Array(total), new Int32Array(total)];
  let next = 0;
  for (const { start, end } of spans) {
    const count = Math.ceil((end - start) / maxLength);
    for (let index = 0; index < count; index++, next++) {
      firstTicks[next] = start + offsetOf(index, count, end - start);
      lengths[next] = Math.min(end, start + offsetOf(index + 1, count, end - start)) - firstTicks[next];
    }
  }
  return { firstTicks, lengths, longest: lengths.reduce((most, length) => Math.max(most, length), 0) };
}

/** Each span is cut into equal stretches, so that batches need little padding. */
export function trainingStretches(spans: readonly TickRange[], maxLength: number): Stretches {
  return cut(spans, maxLength, (index, count, samples) => Math.floor((index * samples) / count));
}

/** Scoring learns nothing from variety, so its stretches are longer and less of its time goes on warming up. */
const SCORING_STRETCH_FACTOR = 5;

/** The placebo is relabelled once a stretch, and fewer stretches would make its score noisier. So its rivals' stay short too. */
export function scoringLength({
  stretchLength,
  needsQueues,
}: Pick<PriceRunSettings, 'stretchLength' | 'needsQueues'>): number {
  return stretchLength === 1 || needsQueues ? stretchLength : SCORING_STRETCH_FACTOR * stretchLength;
}

/** Cuts are counted from a span's start, so that no prediction depends on how long its segment goes on. */
export function scoringStretches(spans: readonly TickRange[], maxLength: number): Stretches {
  return cut(spans, maxLength, (index) => index * maxLength);
}

/** Ticks counted from each stretch's first sample, so those of the warm-up are negative. */
export type Piece = TickRange;

export const WARM_UP: Piece = { start: -WARM_UP_TICKS, end: 0 };

/** Cuts `whole` into equal pieces of at most `maxTicks`. */
export function cutPieces(whole: Piece, maxTicks: number): Piece[] {
  const ticks = whole.end - whole.start;
  const count = Math.ceil(ticks / maxTicks);
  const at = (index: number): number => whole.start + Math.floor((index * ticks) / count);
  return Array.from({ length: count }, (_, index) => ({ start: at(index), end: at(index + 1) }));
}
