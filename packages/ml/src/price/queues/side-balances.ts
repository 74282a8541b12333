import * as tf from '@tensorflow/tfjs-core';
import { embedAndConvolve, type TokenRows } from '../../engine/ops/embedded-convolution.js';
import { fusedOp, withGradient } from '../../engine/ops/fused.js';
import { nearness } from './queue-changes.js';

/** `gains` has one for each column of the output. */
type Inputs = [rows: TokenRows, table: tf.Tensor2D, gains: readonly number[]];

/** A convolution one tick long, whose kernel is fixed. */
function portable(...[rows, table, gains]: Inputs): tf.Tensor3D {
  const [, , groups, slots] = rows.shape;
  const width = table.shape[1];
  const kernel = new Float32Array(groups * slots * width * gains.length);
  for (let group = 0, channel = 0; group < groups; group++) {
    const [firstColumn, sign] = [(group >> 1) * width, group % 2 === 0 ? 1 : -1];
    for (let slot = 0; slot < slots; slot++) {
      for (let column = firstColumn; column < firstColumn + width; column++) {
        kernel[channel++ * gains.length + column] = sign * gains[column] * nearness(slot, slots);
      }
    }
  }
  const shaped = tf.tensor3d(kernel, [1, groups * slots * width, gains.length]);
  return embedAndConvolve(rows, table, shaped, tf.zeros([gains.length]), 1);
}

/** Adds each slot's part of `ofTable` to its row's part of `ofRows` or, backwards, the other way. */
function passOverSlots(
  { shape, tokens }: TokenRows,
  ofTable: Float32Array,
  ofRows: Float32Array,
  isBackward: boolean,
): void {
  const slots = shape[3];
  const width = ofRows.length / (tokens.length / slots);
  const weights = Float64Array.from({ length: slots }, (_, slot) => nearness(slot, slots));
  for (let row = 0, at = 0; at < tokens.length; row += width) {
    for (let slot = 0; slot < slots; slot++, at++) {
      const first = tokens[at] * width;
      if (first === 0) continue;
      for (let column = 0; column < width; column++) {
        if (isBackward) ofTable[first + column] += weights[slot] * ofRows[row + column];
        else ofRows[row + column] += weights[slot] * ofTable[first + column];
      }
    }
  }
}

/** Sums of a few columns are several times faster on the host than in TensorFlow's sparse kernels. */
function native(...[rows, table, gains]: Inputs): tf.Tensor3D {
  const { shape, rowOf, groupOf } = rows;
  const width = table.shape[1];
  return withGradient([table], () => {
    const sums = new Float32Array(groupOf.length * width);
    passOverSlots(rows, table.dataSync<'float32'>(), sums, false);
    const balances = new Float32Array((rowOf.length / 2) * width);
    for (let pair = 0, at = 0; pair < rowOf.length; pair += 2) {
      for (let column = 0; column < width; column++, at++) {
        const balance = sums[rowOf[pair] * width + column] - sums[rowOf[pair + 1] * width + column];
        balances[at] = gains[at % gains.length] * balance;
      }
    }
    return {
      value: tf.tensor3d(balances, [shape[0], shape[1], gains.length]),
      saved: [],
      backward(upstream) {
        const ofBalances = upstream.dataSync();
        const [ofSums, ofTable] = [new Float32Array(sums.length), new Float32Array(table.size)];
        for (let pair = 0, at = 0; pair < rowOf.length; pair += 2) {
          for (let column = 0; column < width; column++, at++) {
            const slope = gains[at % gains.length] * ofBalances[at];
            ofSums[rowOf[pair] * width + column] += slope;
            ofSums[rowOf[pair + 1] * width + column] -= slope;
          }
        }
        passOverSlots(rows, ofTable, ofSums, true);
        return [tf.tensor2d(ofTable, table.shape)];
      },
    };
  });
}

/**
 * For each pair of groups, a bid row and an ask row: each column of `table`, summed over the bids' tokens by nearness
 * to the front, less that sum over the asks'. The empty token's row must be zeros, and its gradient is not defined.
 */
export const sideBalances = fusedOp({ portable, native });
