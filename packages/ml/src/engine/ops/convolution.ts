import * as tf from '@tensorflow/tfjs-core';
import { rawOp, rawReshape } from '../native.js';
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

/** A shift in time is a shift in rows, and a product for each tap is faster than Conv2DBackpropFilter. */
function kernelGradient(inputRows: tf.Tensor, deltaRows: tf.Tensor, taps: number, lanes: number): tf.Tensor {
  const byTap = Array.from({ length: taps }, (_, tap) => {
    const shifted = taps === 1 ? inputRows : rawOp('Slice', [inputRows, [tap * lanes, 0], [deltaRows.shape[0], -1]])[0];
    return rawOp('MatMul', [shifted, deltaRows], { transpose_a: true })[0];
  });
  return taps === 1 ? byTap[0] : tf.concat(byTap);
}

function native(...[inputs, kernel, bias, { leak, inputsAreData }]: Inputs): tf.Tensor3D {
  const [taps, channels, filters] = kernel.shape;
  const [ticks, lanes] = [inputs.shape[0] - taps + 1, inputs.shape[1]];
  const slope = leak === undefined ? undefined : { alpha: { float: leak } };
  // One tap is a plain matrix product. More are a convolution over an image of ticks by lanes.
  const isDense = taps === 1;

  return withGradient(inputsAreData ? [kernel, bias] : [kernel, bias, inputs], () => {
    const source = rawReshape(inputs, isDense ? [-1, channels] : [1, ...inputs.shape]);
    const filter = rawReshape(kernel, isDense ? [channels, filters] : [taps, 1, channels, filters]);
    const [product] = isDense ? rawOp('MatMul', [source, filter]) : rawOp('Conv2D', [source, filter], UNPADDED);
    const [linear] = rawOp('BiasAdd', [product, bias]);
    const outputs = slope ? rawOp('LeakyRelu', [linear], slope)[0] : linear;
    return {
      value: rawReshape(outputs, [ticks, lanes, filters]),
      saved: [source, filter, outputs],
      backward(upstream, [source, filter, outputs]) {
        const ofOutputs = rawReshape(upstream, outputs.shape);
        const delta = slope ? rawOp('LeakyReluGrad', [ofOutputs, outputs], slope)[0] : ofOutputs;
        const inputRows = isDense ? source : rawReshape(source, [-1, channels]);
        const deltaRows = isDense ? delta : rawReshape(delta, [-1, filters]);
        const ofKernel = rawReshape(kernelGradient(inputRows, deltaRows, taps, lanes), kernel.shape);
        const [ofBias] = rawOp('BiasAddGrad', [deltaRows]);
        if (inputsAreData) return [ofKernel, ofBias];
        const [ofSource] = isDense
          ? rawOp('MatMul', [delta, filter], { transpose_b: true })
          : rawOp('Conv2DBackpropInput', [source.shape, filter, delta], UNPADDED);
        return [ofKernel, ofBias, rawReshape(ofSource, inputs.shape)];
      },
    };
  });
}

/**
 * Convolves [ticks, lanes, channels] along time with a kernel of [taps, channels, filters], adds the bias and activates.
 * Nothing is padded, so the output is `taps - 1` ticks shorter.
 */
export const convolve = fusedOp({ portable, native });
