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
    const picks = new Int32Array((piece.end - piece.start) * lanes.length).fill(NO_ROW);
    for (const [lane, { firstTick, length, isMirrored }] of lanes.entries()) {
      for (let tick = piece.start; tick < Math.min(piece.end, length); tick++) {
        picks[(tick - piece.start) * lanes.length + lane] = pickOf(firstTick + tick - this.ticks.start, isMirrored);
      }
    }
    return this.table.gather(picks, piece.end - piece.start);
  }

  [Symbol.dispose](): void {
    this.table[Symbol.dispose]();
  }
}

/** Visits a piece's samples, with the index of the first of each one's logits. */
export function forEachSample(
  lanes: readonly Lane[],
  piece: Piece,
  visit: (tick: number, logitsAt: number, lane: Lane) => void,
): void {
  for (const [index, lane] of lanes.entries()) {
    for (let tick = Math.max(piece.start, 0); tick < Math.min(piece.end, lane.length); tick++) {
      visit(lane.firstTick + tick, ((tick - piece.start) * lanes.length + index) * CLASS_COUNT, lane);
    }
  }
}

/** One-hot classes in the shape of the logits, all zero where a tick is no sample. */
export function batchTargets({ labels }: Dataset, lanes: readonly Lane[], piece: Piece): tf.Tensor3D {
  const values = new Float32Array((piece.end - piece.start) * lanes.length * CLASS_COUNT);
  forEachSample(lanes, piece, (tick, logitsAt, { isMirrored }) => {
    values[logitsAt + (isMirrored ? UP - labels.actual[tick] : labels.actual[tick])] = 1;
  });
  return tf.tensor3d(values, [piece.end - piece.start, lanes.length, CLASS_COUNT]);
}

export function countSamples(lanes: readonly Lane[], { start, end }: Piece): number {
  return lanes.reduce((sum, { length }) => sum + Math.max(0, Math.min(end, length) - Math.max(start, 0)), 0);
}
