import * as tf from '@tensorflow/tfjs-core';
import { rawOp, rawReshape } from '../native.js';
import { fusedOp, withGradient } from './fused.js';
import { nativeSoftmax, nativeSoftmaxGradient } from './softmax.js';

interface AttentionOptions {
  /** Rows attend to one another within runs of this many. */
  readonly events: number;
  readonly heads: number;
  /** No row attends to a later one. */
  readonly isCausal?: boolean;
  /** Dropout's constant factors for the attention weights: [sequences, heads, events, events]. */
  readonly mask?: tf.Tensor;
}

type Inputs = [projected: tf.Tensor2D, options: AttentionOptions];

const SWAP_EVENTS_AND_HEADS = [0, 2, 1, 3];

function penaltyForLater(events: number): tf.Tensor {
  const penalties = new Float32Array(events * events);
  for (let row = 0; row < events; row++) penalties.fill(-1e9, row * events + row + 1, (row + 1) * events);
  return tf.tensor(penalties, [events, events]);
}

function portable(...[projected, { events, heads, isCausal, mask }]: Inputs): tf.Tensor2D {
  const width = projected.shape[1] / 3;
  const [queries, keys, values] = tf
    .split(projected, 3, 1)
    .map((rows) => tf.transpose(tf.reshape(rows, [-1, events, heads, width / heads]), SWAP_EVENTS_AND_HEADS));
  const scores = tf.mul(tf.matMul(queries, keys, false, true), Math.sqrt(heads / width));
  const shares = tf.softmax(isCausal ? tf.add(scores, penaltyForLater(events)) : scores);
  const mixed = tf.matMul(mask ? tf.mul(shares, mask) : shares, values);
  return tf.reshape(tf.transpose(mixed, SWAP_EVENTS_AND_HEADS), [-1, width]);
}

const product = (a: tf.Tensor, b: tf.Tensor, flags = {}): tf.Tensor => rawOp('BatchMatMulV2', [a, b], flags)[0];
const times = (a: tf.Tensor, b?: tf.Tensor): tf.Tensor => (b ? rawOp('Mul', [a, b])[0] : a);
const transposed = (tensor: tf.Tensor, order: number[]): tf.Tensor => rawOp('Transpose', [tensor, order])[0];

function native(...[projected, { events, heads, isCausal, mask }]: Inputs): tf.Tensor2D {
  const width = projected.shape[1] / 3;
  const byEvent = [projected.shape[0] / events, events, heads, width / heads];
  const scale = (): tf.Scalar => tf.scalar(Math.sqrt(heads / width));

  return withGradient([projected], () => {
    // One copy puts all three in order, and slices along the first axis share its memory.
    const parts = transposed(rawReshape(projected, byEvent.toSpliced(2, 0, 3)), [2, 0, 3, 1, 4]);
    const [queries, keys, values] = rawOp('Unpack', [parts], { num: 3, axis: 0 }, 3);
    const scaledQueries = times(queries, scale());
    const scores = product(scaledQueries, keys, { adj_y: true });
    const shares = nativeSoftmax(isCausal ? rawOp('AddV2', [scores, penaltyForLater(events)])[0] : scores);
    const mixed = product(times(shares, mask), values);
    return {
      value: rawReshape<tf.Tensor2D>(transposed(mixed, SWAP_EVENTS_AND_HEADS), [-1, width]),
      saved: [scaledQueries, keys, values, shares, ...(mask ? [mask] : [])],
      backward(upstream, [scaledQueries, keys, values, shares, mask]) {
        const ofMixed = transposed(rawReshape(upstream, byEvent), SWAP_EVENTS_AND_HEADS);
        const ofShares = times(product(ofMixed, values, { adj_y: true }), mask);
        const ofScores = nativeSoftmaxGradient(ofShares, shares);
        const ofParts = tf.stack([
          times(product(ofScores, keys), scale()),
          product(ofScores, scaledQueries, { adj_x: true }),
          product(times(shares, mask), ofMixed, { adj_x: true }),
        ]);
        return [rawReshape(transposed(ofParts, [1, 3, 0, 2, 4]), projected.shape)];
      },
    };
  });
}

/** Multi-head self-attention. Maps rows of queries, keys and values, side by side, to rows a third as wide. */
export const attend = fusedOp({ portable, native });
