import * as tf from '@tensorflow/tfjs-core';
import { NO_ROW, pickOf, RowTable } from '../../engine/row-table.js';
import type { Dataset } from '../data/dataset.js';
import { CLASS_COUNT, UP } from '../data/labels.js';
import type { TickRange } from '../data/series.js';
import type { Rows } from '../inputs/encoding.js';
import type { Lane, Piece } from './stretches.js';

/** Gathers batches from the rows of a range of ticks. */
export class RowGatherer implements Disposable {
  private readonly table: RowTable;

  constructor(
    { inputs, columns }: Rows,
    private readonly ticks: TickRange,
  ) {
    this.table = new RowTable([inputs.subarray(ticks.start * columns.length, ticks.end * columns.length)], columns);
  }

  /**
   * [ticks, lanes, columns], to be used before the next call. A lane that has ended is padded with zeros, which no
   * earlier output can see.
   */
  gather(lanes: readonly Lane[], piece: Piece): tf.Tensor3D {
    const ticks = piece.end - piece.start;
    const picks = new Int32Array(lanes.length * ticks).fill(NO_ROW);
    lanes.forEach(({ firstTick, length, isMirrored }, lane) => {
      for (let tick = piece.start, at = lane * ticks; tick < Math.min(piece.end, length); tick++) {
        picks[at++] = pickOf(firstTick + tick - this.ticks.start, isMirrored);
      }
    });
    return tf.tidy(() => tf.transpose(this.table.gather(picks, lanes.length), [1, 0, 2]));
  }

  [Symbol.dispose](): void {
    this.table[Symbol.dispose]();
  }
}

/** Visits each lane's samples in a piece, with where the logits of the first one start, and the step to the next. */
export function forEachLane(
  lanes: readonly Lane[],
  piece: Piece,
  visit: (lane: Lane, ticks: TickRange, logitsAt: number, logitsStep: number) => void,
): void {
  const [first, step] = [Math.max(piece.start, 0), lanes.length * CLASS_COUNT];
  lanes.forEach((lane, index) => {
    const ticks = { start: lane.firstTick + first, end: lane.firstTick + Math.min(piece.end, lane.length) };
    visit(lane, ticks, (first - piece.start) * step + index * CLASS_COUNT, step);
  });
}

/** One-hot classes in the shape of the logits, all zero where a tick is no sample. */
export function batchTargets({ labels }: Dataset, lanes: readonly Lane[], piece: Piece): tf.Tensor3D {
  const values = new Float32Array((piece.end - piece.start) * lanes.length * CLASS_COUNT);
  forEachLane(lanes, piece, ({ isMirrored }, { start, end }, logitsAt, step) => {
    for (let tick = start; tick < end; tick++, logitsAt += step) {
      values[logitsAt + (isMirrored ? UP - labels.actual[tick] : labels.actual[tick])] = 1;
    }
  });
  return tf.tensor3d(values, [piece.end - piece.start, lanes.length, CLASS_COUNT]);
}

export function countSamples(lanes: readonly Lane[], { start, end }: Piece): number {
  return lanes.reduce((sum, { length }) => sum + Math.max(0, Math.min(end, length) - Math.max(start, 0)), 0);
}
