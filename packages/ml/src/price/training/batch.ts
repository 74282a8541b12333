import * as tf from '@tensorflow/tfjs-core';
import type { Dataset } from '../data/dataset.js';
import { CLASS_COUNT, UP } from '../data/labels.js';
import type { Rows } from '../inputs/encoding.js';
import type { Lane, Piece } from './stretches.js';

/** Gathers batches of rows into one buffer that it reuses: a new one for every step keeps the garbage collector busy. */
export class RowGatherer {
  private readonly twins: Int32Array;
  private readonly signs: Float32Array;
  private buffer = new Float32Array(0);

  constructor(private readonly rows: Rows) {
    this.twins = Int32Array.from(rows.columns, ({ twin }) => twin);
    this.signs = Float32Array.from(rows.columns, ({ sign }) => sign);
  }

  /**
   * [ticks, lanes, columns], to be used before the next call. A lane that has ended is padded with zeros, which no
   * earlier output can see.
   */
  gather(lanes: readonly Lane[], piece: Piece): tf.Tensor3D {
    const { twins, signs } = this;
    const { inputs } = this.rows;
    const width = twins.length;
    const size = (piece.end - piece.start) * lanes.length * width;
    if (this.buffer.length < size) this.buffer = new Float32Array(size);
    const values = this.buffer.subarray(0, size);
    for (const [lane, { firstTick, length, isMirrored }] of lanes.entries()) {
      for (let tick = piece.start; tick < piece.end; tick++) {
        const from = (firstTick + tick) * width;
        const to = ((tick - piece.start) * lanes.length + lane) * width;
        if (tick >= length) values.fill(0, to, to + width);
        else if (isMirrored) for (let at = 0; at < width; at++) values[to + at] = signs[at] * inputs[from + twins[at]];
        else for (let at = 0; at < width; at++) values[to + at] = inputs[from + at];
      }
    }
    return tf.tensor3d(values, [piece.end - piece.start, lanes.length, width]);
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
export function batchTargets(
  { labels }: Dataset,
  lanes: readonly Lane[],
  piece: Piece,
): { targets: tf.Tensor3D; samples: number } {
  const values = new Float32Array((piece.end - piece.start) * lanes.length * CLASS_COUNT);
  let samples = 0;
  forEachSample(lanes, piece, (tick, logitsAt, { isMirrored }) => {
    values[logitsAt + (isMirrored ? UP - labels.actual[tick] : labels.actual[tick])] = 1;
    samples++;
  });
  return { targets: tf.tensor3d(values, [piece.end - piece.start, lanes.length, CLASS_COUNT]), samples };
}
