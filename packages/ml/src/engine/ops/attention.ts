import * as tf from '@tensorflow/tfjs-core';

export interface AttentionOptions {
  readonly events: number;
  readonly heads: number;
  readonly isCausal?: boolean;
  readonly mask?: tf.Tensor;
}

export function attend(projected: tf.Tensor2D, { events, heads, isCausal, mask }: AttentionOptions): tf.Tensor2D {
  const width = projected.shape[1] / 3;
  const [queries, keys, values] = tf
    .split(projected, 3, 1)
    .map((rows) => tf.transpose(tf.reshape(rows, [-1, events, heads, width / heads]), [0, 2, 1, 3]));
  let scores = tf.mul(tf.matMul(queries, keys, false, true), Math.sqrt(heads / width));
  const later = Float32Array.from({ length: events * events }, (_, at) => (at % events > at / events ? -1e9 : 0));
  if (isCausal) scores = tf.add(scores, tf.tensor(later, [events, events]));
  const shares = mask ? tf.mul(tf.softmax(scores), mask) : tf.softmax(scores);
  return tf.reshape(tf.transpose(tf.matMul(shares, values), [0, 2, 1, 3]), [-1, width]);
}
