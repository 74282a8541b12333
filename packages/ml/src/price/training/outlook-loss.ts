import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { withGradient } from '../../engine/ops/fused.js';

/** Of half the squared error of each column, beside the cross-entropy. */
export const OUTLOOK_WEIGHT = 0.5;

/** Fixed, so that it adds nothing to the network: the LSTM learns to suit it. */
export function outlookReadout(units: number, columns: number): tf.Tensor2D {
  const random = new Random('outlook');
  const values = Float32Array.from({ length: units * columns }, () => (random.below(2) ? 2 : -2) / Math.sqrt(units));
  return tf.tensor2d(values, [units, columns]);
}

interface Aim {
  /** [ticks, lanes, columns] */
  readonly outlook: tf.Tensor3D;
  /** One-hot classes, all zero where a tick is no sample. */
  readonly targets: tf.Tensor3D;
  readonly scale: tf.Scalar;
}

/**
 * Hands an LSTM's outputs on as they are, and adds to their gradient that of `scale` times their error in forecasting
 * the outlook. So the loss that is reported stays the cross-entropy, which validation has too.
 */
export function withOutlookLoss(states: tf.Tensor3D, { outlook, targets, scale }: Aim): tf.Tensor3D {
  const [units, columns] = [states.shape[2], outlook.shape[2]];
  return withGradient([states], () => ({
    value: tf.clone(states),
    saved: [states],
    backward(upstream, [states]) {
      const readout = outlookReadout(units, columns);
      const errors = tf.sub(tf.matMul(tf.reshape(states, [-1, units]), readout), tf.reshape(outlook, [-1, columns]));
      const weights = tf.mul(tf.reshape(tf.sum(targets, 2), [-1, 1]), tf.mul(scale, OUTLOOK_WEIGHT));
      const slope = tf.matMul(tf.mul(errors, weights), readout, false, true);
      return [tf.add(upstream, tf.reshape(slope, states.shape))];
    },
  }));
}
