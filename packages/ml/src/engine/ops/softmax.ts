import * as tf from '@tensorflow/tfjs-core';
import { rawOp } from '../native.js';
import { hasOneDnn, oneDnnSoftmax } from '../onednn.js';
import { fusedOp, withGradient } from './fused.js';

/**
 * TensorFlow gives a replayed Softmax oneDNN's kernel, and an eager one a kernel that rounds differently. A resumed run
 * replays other steps than an undisturbed one, so both must use the same.
 */
export function nativeSoftmax(scores: tf.Tensor): tf.Tensor {
  return hasOneDnn() ? oneDnnSoftmax(scores) : rawOp('Softmax', [scores])[0];
}

/** The gradient of the scores, from that of their shares. */
export function nativeSoftmaxGradient(ofShares: tf.Tensor, shares: tf.Tensor): tf.Tensor {
  const [expected] = rawOp('Sum', [rawOp('Mul', [ofShares, shares])[0], [shares.rank - 1]], { keep_dims: true });
  return rawOp('Mul', [rawOp('Sub', [ofShares, expected])[0], shares])[0];
}

/** Along the last axis. Layers use this in place of `tf.softmax`. */
export const softmax = fusedOp({
  portable: (scores: tf.Tensor2D) => tf.softmax(scores),
  native: (scores: tf.Tensor2D) =>
    withGradient([scores], () => {
      const value = nativeSoftmax(scores) as tf.Tensor2D;
      return { value, saved: [value], backward: (upstream, [shares]) => [nativeSoftmaxGradient(upstream, shares)] };
    }),
});
