import * as tf from '@tensorflow/tfjs-core';
import { rawOp, rawReshape } from '../native.js';
import { convolve } from './convolution.js';
import { fusedOp, withGradient } from './fused.js';
import { indexPairs, indexTaps, segmentsOf } from './token-indices.js';

/** Tokens of the shape [ticks, lanes, groups, slots], in which a group's row is stored once while it stays the same. */
export interface TokenRows {
  readonly shape: [ticks: number, lanes: number, groups: number, slots: number];
  /** `slots` for each row. */
  readonly tokens: Uint16Array;
  /** The one group in which each row appears. */
  readonly groupOf: Uint8Array;
  /** The row at each tick, lane and group. */
  readonly rowOf: Int32Array;
}

type Inputs = [rows: TokenRows, table: tf.Tensor2D, kernel: tf.Tensor3D, bias: tf.Tensor1D, leak: number];

function portable(...[{ shape, tokens, rowOf }, table, kernel, bias, leak]: Inputs): tf.Tensor3D {
  const [ticks, lanes, , slots] = shape;
  const spelledOut = new Int32Array(rowOf.length * slots);
  rowOf.forEach((row, at) => spelledOut.set(tokens.subarray(row * slots, (row + 1) * slots), at * slots));
  // WebAssembly lacks the kernel behind gather's own gradient.
  const embedded = withGradient<tf.Tensor3D>([table], () => {
    const indices = tf.tensor1d(spelledOut, 'int32');
    return {
      value: tf.reshape(tf.gather(table, indices), [ticks, lanes, -1]),
      saved: [indices],
      backward: (upstream, [indices]) => [
        tf.scatterND(tf.reshape(indices, [-1, 1]), tf.reshape(upstream, [indices.size, -1]), table.shape),
      ],
    };
  });
  return convolve.portable(embedded, kernel, bias, { leak });
}

/** The gradient of a SparseSegmentSum over `rows` rows. */
function spread(upstream: tf.Tensor, indices: tf.Tensor, segments: tf.Tensor, rows: number): tf.Tensor {
  return rawOp('SparseSegmentSumGrad', [upstream, indices, segments, tf.scalar(rows, 'int32')])[0];
}

/**
 * The convolution is linear, so no tick's embeddings need exist. Each distinct pair of slot and token goes through the
 * slot's part of the kernel once; a row is the sum of its pairs; and an output sums a part of each row under its taps.
 */
function native(...[rows, table, kernel, bias, leak]: Inputs): tf.Tensor3D {
  const [ticks, lanes, groups, slots] = rows.shape;
  const [tokenCount, width] = table.shape;
  const [taps, , filters] = kernel.shape;
  const [allSlots, rowCount, outputTicks] = [groups * slots, rows.groupOf.length, ticks - taps + 1];
  const { pairTokens, pairOf } = indexPairs(rows, tokenCount);
  const slope = { alpha: { float: leak } };

  return withGradient([table, kernel, bias], () => {
    const indices = [
      pairTokens,
      pairOf,
      segmentsOf(rowCount, slots),
      indexTaps(rows, taps),
      segmentsOf(outputTicks * lanes, taps * groups),
    ].map((values) => tf.tensor1d(values, 'int32'));
    const [tokens, pairs, rowOfPair, parts, outputOfPart] = indices;
    const embedded = rawReshape(rawOp('GatherV2', [table, tokens, 0])[0], [allSlots, -1, width]);
    const bySlot = rawReshape(rawOp('Transpose', [kernel, [1, 0, 2]])[0], [allSlots, width, taps * filters]);
    const projected = rawReshape(rawOp('BatchMatMulV2', [embedded, bySlot])[0], [-1, taps * filters]);
    const summed = rawReshape(rawOp('SparseSegmentSum', [projected, pairs, rowOfPair])[0], [-1, filters]);
    const [linear] = rawOp('BiasAdd', [rawOp('SparseSegmentSum', [summed, parts, outputOfPart])[0], bias]);
    const [outputs] = rawOp('LeakyRelu', [linear], slope);
    return {
      value: rawReshape(outputs, [outputTicks, lanes, filters]),
      saved: [embedded, bySlot, outputs, ...indices],
      backward(upstream, [embedded, bySlot, outputs, tokens, pairs, rowOfPair, parts, outputOfPart]) {
        const [delta] = rawOp('LeakyReluGrad', [rawReshape(upstream, outputs.shape), outputs], slope);
        const ofSummed = rawReshape(spread(delta, parts, outputOfPart, rowCount * taps), [rowCount, -1]);
        const ofProjected = rawReshape(spread(ofSummed, pairs, rowOfPair, tokens.size), [allSlots, -1, taps * filters]);
        const ofEmbedded = rawReshape(rawOp('BatchMatMulV2', [ofProjected, bySlot], { adj_y: true })[0], [-1, width]);
        const ofBySlot = rawReshape(rawOp('BatchMatMulV2', [embedded, ofProjected], { adj_x: true })[0], [
          -1,
          taps,
          filters,
        ]);
        return [
          rawOp('UnsortedSegmentSum', [ofEmbedded, tokens, tokenCount])[0],
          rawOp('Transpose', [ofBySlot, [1, 0, 2]])[0],
          rawOp('BiasAddGrad', [delta])[0],
        ];
      },
    };
  });
}

/**
 * Looks each token up in `table`, lays a tick's embeddings side by side, and convolves them as `convolve` does, with a
 * kernel of [taps, groups * slots * width, filters].
 */
export const embedAndConvolve = fusedOp({ portable, native });
