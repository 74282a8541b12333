import type { Random } from '../random.js';
import type { Range } from './profiles.js';

/** Across a range wider than this, a uniform draw would hardly ever give the fast end. */
const WIDE_RATIO = 3;
const JITTER_RATIO = 1.2;
/** A logarithm needs a lower end above 0, so such a range starts at this share of its upper end. */
const FASTEST_SHARE = 1 / 30;

export function middleOf([low, high]: Range): number {
  return (low + high) / 2;
}

export function drawUniform([low, high]: Range, random: Random): number {
  return low + (high - low) * random.uniform();
}

export function drawCount([low, high]: Range, random: Random): number {
  return low + random.below(high - low + 1);
}

/**
 * Draws one episode's pace, and returns the source of its gaps. In a wide range they stay near that pace, as one
 * trader's would. Where the range starts at 0, half the episodes have no gaps at all.
 */
export function drawPace([start, high]: Range, random: Random): () => number {
  if (high === 0 || (start === 0 && random.below(2) === 0)) return () => 0;
  const low = start === 0 ? high * FASTEST_SHARE : start;
  if (high <= WIDE_RATIO * low) return () => drawUniform([low, high], random);
  const pace = low * (high / low) ** random.uniform();
  const near: Range = [Math.max(low, pace / JITTER_RATIO), Math.min(high, pace * JITTER_RATIO)];
  return () => drawUniform(near, random);
}
