import * as tf from '@tensorflow/tfjs-core';
import { rawReshape } from '../native.js';
import { hasOneDnn, oneDnnOp, UNPADDED } from '../onednn.js';
import { fusedOp, sliceTime, withGradient } from './fused.js';

function shiftedCopies(inputs: tf.Tensor3D, taps: number): tf.Tensor3D[] {
  return Array.from({ length: taps }, (_, tap) => sliceTime(inputs, tap, inputs.shape[0] - taps + 1));
}

function portable(inputs: tf.Tensor3D, taps: number): tf.Tensor3D {
  return shiftedCopies(inputs, taps).reduce((largest, next) => tf.maximum(largest, next));
}

/** TensorFlow's own MaxPoolGrad visits one element at a time, and is slower than the portable definition. */
function native(inputs: tf.Tensor3D, taps: number): tf.Tensor3D {
  if (!hasOneDnn()) return portable(inputs, taps);
  const attributes = { ...UNPADDED, ksize: [1, taps, 1, 1], workspace_enabled: true };
  return withGradient([inputs], () => {
    const image = rawReshape(inputs, [1, ...inputs.shape]);
    const [pooled, winners] = oneDnnOp('MaxPool', [image], attributes, 2);
    return {
      value: rawReshape(pooled, pooled.shape.slice(1)),
      saved: [image, pooled, winners],
      backward(upstream, [image, pooled, winners]) {
        const [ofImage] = oneDnnOp(
          'MaxPoolGrad',
          [image, pooled, rawReshape(upstream, pooled.shape), winners],
          attributes,
        );
        return [rawReshape(ofImage, inputs.shape)];
      },
    };
  });
}

/** The largest of each `taps` consecutive ticks, unpadded. In a tie, the earliest gets the gradient. */
export const maxPool = fusedOp({ portable, native });
