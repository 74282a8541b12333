import * as tf from '@tensorflow/tfjs-core';
import { toUnitLength } from '../representation.js';

/** Averaged over columns as well as events. Summed, it would drown the contrastive loss and change what alpha means. */
export function reconstructionLoss(rebuilt: tf.Tensor3D, windows: tf.Tensor3D): tf.Scalar {
  return tf.mean(tf.square(tf.sub(rebuilt, windows)));
}

/**
 * The paper's supervised contrastive loss. For each window that has another of its class in the batch, it is minus the
 * log of those others' share of exp(cosine / tau) over all other windows. The sum is inside the log.
 */
export function contrastiveLoss(latents: tf.Tensor2D, labels: readonly boolean[], tau: number): tf.Scalar {
  const count = labels.length;
  const [others, sameClass] = [new Float32Array(count * count), new Float32Array(count * count)];
  const positives = labels.filter(Boolean).length;
  const isAnchor = labels.map((label) => (label ? positives : count - positives) > 1);
  for (let row = 0, at = 0; row < count; row++) {
    for (let column = 0; column < count; column++, at++) {
      others[at] = Number(row !== column);
      // A window with no other of its class gets a share of 1, which costs nothing.
      sameClass[at] = Number(row !== column && (labels[row] === labels[column] || !isAnchor[row]));
    }
  }
  const units = toUnitLength(latents);
  // Cosines lie within -1 and 1, so with tau at 0.025 or more no term or gradient leaves the range of a float.
  const affinities = tf.exp(tf.div(tf.matMul(units, units, false, true), tau));
  const logSum = (mask: Float32Array): tf.Tensor =>
    tf.log(tf.sum(tf.mul(affinities, tf.tensor2d(mask, [count, count])), 1));
  return tf.div(tf.sum(tf.sub(logSum(others), logSum(sameClass))), Math.max(1, isAnchor.filter(Boolean).length));
}
