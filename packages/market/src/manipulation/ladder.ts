import { drawCount, drawPace, drawUniform } from './draws.js';
import { PROFILES } from './profiles.js';
import type { Turn } from './script.js';

/** The sizes and pace of a run of orders. Spoofers and their look-alikes draw them alike, so neither stands out by them. */
export interface Ladder {
  readonly orders: number;
  /** Of each order. */
  readonly shares: number;
  readonly gapMs: () => number;
  readonly executionMs: number;
  readonly holdMs: number;
  readonly cancelGapMs: () => number;
}

export function drawLadder({ profile, sizes, random }: Turn): Ladder {
  const ranges = PROFILES[profile];
  const orders = drawCount(ranges.fakeOrders, random);
  return {
    orders,
    shares: (sizes.mean * drawUniform(ranges.fakeVolume, random)) / orders,
    gapMs: drawPace(ranges.gapMs, random),
    executionMs: drawPace(ranges.executionMs, random)(),
    holdMs: drawPace(ranges.holdMs, random)(),
    cancelGapMs: drawPace(ranges.cancelGapMs, random),
  };
}

/** A level for each order, deepest first. Where they do not divide evenly, the random phase favours no level. */
export function spreadOverLevels(orders: number, { levels, random }: Turn): number[] {
  const phase = random.uniform();
  return Array.from(
    { length: orders },
    (_, order) => levels[levels.length - 1 - Math.floor(((order + phase) * levels.length) / orders)],
  );
}
