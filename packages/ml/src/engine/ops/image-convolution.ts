import * as tf from '@tensorflow/tfjs-core';
import { rawOp } from '../native.js';
import { fusedOp, withGradient } from './fused.js';

type Inputs = [images: tf.Tensor4D, kernel: tf.Tensor4D];

/** One product with a matrix that joins every pixel to every other, since WebAssembly has no gradient for a kernel. */
function portable(...[images, kernel]: Inputs): tf.Tensor4D {
  const [count, height, width, channels] = images.shape;
  const [tapsDown, tapsAcross, , filters] = kernel.shape;
  const [pixels, taps] = [height * width, tapsDown * tapsAcross];
  const tapOfPair = tf.buffer([pixels * pixels, taps]);
  for (let from = 0; from < pixels; from++) {
    for (let to = 0; to < pixels; to++) {
      const down = Math.floor(from / width) - Math.floor(to / width) + (tapsDown - 1) / 2;
      const across = (from % width) - (to % width) + (tapsAcross - 1) / 2;
      const isWithin = down >= 0 && down < tapsDown && across >= 0 && across < tapsAcross;
      if (isWithin) tapOfPair.set(1, from * pixels + to, down * tapsAcross + across);
    }
  }
  const byPair = tf.matMul(tapOfPair.toTensor(), tf.reshape(kernel, [taps, -1]));
  const matrix = tf.transpose(tf.reshape(byPair, [pixels, pixels, channels, filters]), [0, 2, 1, 3]);
  const outputs = tf.matMul(tf.reshape(images, [count, -1]), tf.reshape(matrix, [pixels * channels, -1]));
  return tf.reshape(outputs, [count, height, width, filters]);
}

const PADDED = { strides: [1, 1, 1, 1], padding: 'SAME' };

function native(...[images, kernel]: Inputs): tf.Tensor4D {
  return withGradient([images, kernel], () => ({
    value: rawOp<tf.Tensor4D>('Conv2D', [images, kernel], PADDED)[0],
    saved: [images, kernel],
    backward: (upstream, [images, kernel]) => [
      rawOp('Conv2DBackpropInput', [images.shape, kernel, upstream], PADDED)[0],
      rawOp('Conv2DBackpropFilter', [images, kernel.shape, upstream], PADDED)[0],
    ],
  }));
}

/**
 * Convolves small images of [count, height, width, channels] with a kernel of [odd, odd, channels, filters]. Zeros
 * around each image keep its size.
 */
export const convolveImages = fusedOp({ portable, native });
