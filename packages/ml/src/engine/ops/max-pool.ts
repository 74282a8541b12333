import * as tf from '@tensorflow/tfjs-core';
import { rawOp } from '../native.js';
import { fusedOp, sliceTime, withGradient } from './fused.js';

function shiftedCopies(inputs: tf.Tensor3D, taps: number): tf.Tensor3D[] {
  return Array.from({ length: taps }, (_, tap) => sliceTime(inputs, tap, inputs.shape[0] - taps + 1));
}

function portable(inputs: tf.Tensor3D, taps: number): tf.Tensor3D {
  return shiftedCopies(inputs, taps).reduce((largest, next) => tf.maximum(largest, next));
}

/** TensorFlow's own MaxPoolGrad visits one element at a time, and is several times slower than these whole-tensor ops. */
function native(inputs: tf.Tensor3D, taps: number): tf.Tensor3D {
  return withGradient([inputs], () => {
    const [first, ...later] = shiftedCopies(inputs, taps);
    const leads: tf.Tensor[] = [];
    const value = later.reduce((largest, next) => {
      leads.push(tf.sub(next, largest));
      return tf.maximum(largest, next);
    }, first);
    return {
      value,
      saved: leads,
      backward(upstream, leads) {
        const shares: tf.Tensor[] = [upstream];
        for (const lead of leads.toReversed()) {
          const [won] = rawOp('ReluGrad', [shares[0], lead]);
          shares.splice(0, 1, tf.sub(shares[0], won), won);
        }
        const zeros = (ticks: number): tf.Tensor => tf.zeros([ticks, inputs.shape[1], inputs.shape[2]]);
        return [tf.addN(shares.map((share, tap) => tf.concat([zeros(tap), share, zeros(taps - 1 - tap)])))];
      },
    };
  });
}

/** The largest of each `taps` consecutive ticks, unpadded. In a tie, the earliest gets the gradient. */
export const maxPool = fusedOp({ portable, native });
