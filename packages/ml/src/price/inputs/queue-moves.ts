import type { QueueRows } from '../data/queue-join.js';
import type { TickRange } from '../data/series.js';
import { bothSides, type Column, type Rows } from './encoding.js';

/** Orders that came to the front, orders that left it, and a fading sum of each. */
const KINDS = 4;
export const QUEUE_MOVE_COLUMNS: Column[] = Array.from({ length: KINDS }, (_, kind) =>
  bothSides(2 * kind, 1, 1),
).flat();

const COMPARED_SLOTS = 6;
const LONGEST_SHIFT = 8;
const FADE_PER_TICK = 0.92;

/** How many places a queue was pushed back, or (below zero) drawn forward. It asks only which slots are equal. */
export function frontShift(before: Uint16Array, after: Uint16Array): number {
  const agreement = (front: Uint16Array, shifted: Uint16Array, shift: number): number => {
    if (front[0] === 0 || front[0] !== shifted[shift]) return 0;
    let equal = 0;
    for (let slot = 0; slot < COMPARED_SLOTS; slot++) if (front[slot] && front[slot] === shifted[slot + shift]) equal++;
    return equal;
  };
  let [best, bestAgreement] = [0, agreement(before, after, 0)];
  for (let shift = 1; shift <= LONGEST_SHIFT; shift++) {
    const [back, forward] = [agreement(before, after, shift), agreement(after, before, shift)];
    if (back > bestAgreement) [best, bestAgreement] = [shift, back];
    if (forward > bestAgreement) [best, bestAgreement] = [-shift, forward];
  }
  return best;
}

/**
 * How the queues move, whoever is in them. A network does not find this by comparing embeddings in a few weeks
 * of data.
 */
export function encodeQueueMoves({ slots, values, rowOf }: QueueRows, covered: readonly TickRange[]): Rows {
  const width = QUEUE_MOVE_COLUMNS.length;
  const inputs = new Float32Array((rowOf.length / 2) * width);
  const queueAt = (row: number): Uint16Array => values.subarray(row * slots, (row + 1) * slots);
  for (const { start, end } of covered) {
    for (let tick = start + 1; tick < end; tick++) {
      for (let side = 0, at = tick * width; side < 2; side++, at++) {
        const [before, after] = [rowOf[2 * tick - 2 + side], rowOf[2 * tick + side]];
        const shift = before === after ? 0 : frontShift(queueAt(before), queueAt(after));
        if (shift !== 0) inputs[shift > 0 ? at : at + 2] = Math.sqrt(Math.abs(shift));
        for (const kind of [0, 2])
          inputs[at + 4 + kind] = FADE_PER_TICK * inputs[at - width + 4 + kind] + inputs[at + kind];
      }
    }
  }
  return { columns: QUEUE_MOVE_COLUMNS, inputs };
}
