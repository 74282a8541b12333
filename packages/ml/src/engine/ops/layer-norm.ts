import * as tf from '@tensorflow/tfjs-core';

const EPSILON = 1e-5;

export function normalizeRows(rows: tf.Tensor2D, gain: tf.Tensor1D, bias: tf.Tensor1D): tf.Tensor2D {
  const centred = tf.sub(rows, tf.mean(rows, 1, true));
  const inverseSpread = tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), EPSILON));
  return tf.add(tf.mul(tf.mul(centred, inverseSpread), gain), bias);
}
