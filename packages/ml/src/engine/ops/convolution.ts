import * as tf from '@tensorflow/tfjs-core';
import { rawOp } from '../native.js';
import { fusedOp, sliceTime, withGradient } from './fused.js';

export interface ConvolutionOptions {
  /** The slope of a leaky ReLU below zero. Without it, the output is linear. */
  readonly leak?: number;
  /** No parameter lies behind the inputs, so their gradient need not be computed. */
  readonly inputsAreData?: boolean;
}

type Inputs = [inputs: tf.Tensor3D, kernel: tf.Tensor3D, bias: tf.Tensor1D, options: ConvolutionOptions];

function portable(...[inputs, kernel, bias, { leak }]: Inputs): tf.Tensor3D {
  const [taps, channels, filters] = kernel.shape;
  const [ticks, lanes] = [inputs.shape[0] - taps + 1, inputs.shape[1]];
  const shifted = Array.from({ length: taps }, (_, tap) => sliceTime(inputs, tap, ticks));
  const rows = tf.reshape(tf.concat(shifted, 2), [ticks * lanes, taps * channels]);
  const linear = tf.add(tf.matMul(rows, tf.reshape(kernel, [taps * channels, filters])), bias);
  return tf.reshape(leak === undefined ? linear : tf.leakyRelu(linear, leak), [ticks, lanes, filters]);
}

const UNPADDED = { strides: [1, 1, 1, 1], padding: 'VALID' };

function native(...[inputs, kernel, bias, { leak, inputsAreData }]: Inputs): tf.Tensor3D {
  const [taps, channels, filters] = kernel.shape;
  const [ticks, lanes] = [inputs.shape[0] - taps + 1, inputs.shape[1]];
  const imageShape = [1, ...inputs.shape];
  const slope = leak === undefined ? undefined : { alpha: { float: leak } };

  return withGradient(inputsAreData ? [kernel, bias] : [kernel, bias, inputs], () => {
    const filter = tf.reshape(kernel, [taps, 1, channels, filters]);
    const [product] = rawOp('Conv2D', [tf.reshape(inputs, imageShape), filter], UNPADDED);
    const [linear] = rawOp('BiasAdd', [product, bias]);
    const outputs = slope ? rawOp('LeakyRelu', [linear], slope)[0] : linear;
    const value = tf.reshape<tf.Rank.R3>(outputs, [ticks, lanes, filters]);
    return {
      value,
      saved: [inputs, filter, value],
      backward(upstream, [inputs, filter, value]) {
        const delta = slope ? rawOp('LeakyReluGrad', [upstream, value], slope)[0] : upstream;
        // A shift in time is a shift in rows, and a product for each tap is faster than Conv2DBackpropFilter.
        const inputRows = tf.reshape(inputs, [-1, channels]);
        const deltaRows = tf.reshape(delta, [-1, filters]);
        const byTap = Array.from({ length: taps }, (_, tap) => {
          const shifted = sliceTime(inputRows, tap * lanes, ticks * lanes);
          return rawOp('MatMul', [shifted, deltaRows], { transpose_a: true })[0];
        });
        const gradients = [tf.reshape(tf.concat(byTap), kernel.shape), rawOp('BiasAddGrad', [deltaRows])[0]];
        if (inputsAreData) return gradients;
        const operands = [tf.tensor1d(imageShape, 'int32'), filter, tf.reshape(delta, [1, ...delta.shape])];
        return [...gradients, tf.reshape(rawOp('Conv2DBackpropInput', operands, UNPADDED)[0], inputs.shape)];
      },
    };
  });
}

/**
 * Convolves [ticks, lanes, channels] along time with a kernel of [taps, channels, filters], adds the bias and activates.
 * Nothing is padded, so the output is `taps - 1` ticks shorter.
 */
export const convolve = fusedOp({ portable, native });
