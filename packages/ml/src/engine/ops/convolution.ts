import * as tf from '@tensorflow/tfjs-core';
import { rawOp, rawReshape } from '../native.js';
import { hasOneDnn, oneDnnConvolution, UNPADDED } from '../onednn.js';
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

/** A slice of rows shares their memory only if each row fills whole cache lines. */
const FLOATS_PER_LINE = 16;

/** A shift in time is a shift in rows, and without copies a product for each tap is faster than Conv2DBackpropFilter. */
function kernelGradient(image: tf.Tensor, filter: tf.Tensor, delta: tf.Tensor): tf.Tensor {
  const [taps, , channels, filters] = filter.shape;
  if (taps > 1 && channels % FLOATS_PER_LINE !== 0) {
    return rawOp('Conv2DBackpropFilter', [image, filter.shape, delta], UNPADDED)[0];
  }
  const [inputRows, deltaRows] = [rawReshape(image, [-1, channels]), rawReshape(delta, [-1, filters])];
  const lanes = image.shape[2]!;
  const byTap = Array.from({ length: taps }, (_, tap) => {
    const shifted = taps === 1 ? inputRows : rawOp('Slice', [inputRows, [tap * lanes, 0], [deltaRows.shape[0], -1]])[0];
    return rawOp('MatMul', [shifted, deltaRows], { transpose_a: true })[0];
  });
  return taps === 1 ? byTap[0] : tf.concat(byTap);
}

function stockConvolution(image: tf.Tensor, filter: tf.Tensor, bias: tf.Tensor, leak?: number): tf.Tensor {
  const [linear] = rawOp('BiasAdd', [rawOp('Conv2D', [image, filter], UNPADDED)[0], bias]);
  return leak === undefined ? linear : rawOp('LeakyRelu', [linear], { alpha: { float: leak } })[0];
}

/** A convolution over an image of ticks by lanes. */
function native(...[inputs, kernel, bias, { leak, inputsAreData }]: Inputs): tf.Tensor3D {
  const [taps, channels, filters] = kernel.shape;
  const slope = leak === undefined ? undefined : { alpha: { float: leak } };

  return withGradient(inputsAreData ? [kernel, bias] : [kernel, bias, inputs], () => {
    const image = rawReshape(inputs, [1, ...inputs.shape]);
    const filter = rawReshape(kernel, [taps, 1, channels, filters]);
    const outputs = (hasOneDnn() ? oneDnnConvolution : stockConvolution)(image, filter, bias, leak);
    return {
      value: rawReshape(outputs, outputs.shape.slice(1)),
      saved: [image, filter, outputs],
      backward(upstream, [image, filter, outputs]) {
        const ofOutputs = rawReshape(upstream, outputs.shape);
        const delta = slope ? rawOp('LeakyReluGrad', [ofOutputs, outputs], slope)[0] : ofOutputs;
        const ofWeights = [
          rawReshape(kernelGradient(image, filter, delta), kernel.shape),
          rawOp('BiasAddGrad', [delta])[0],
        ];
        if (inputsAreData) return ofWeights;
        const [ofImage] = rawOp('Conv2DBackpropInput', [image.shape, filter, delta], UNPADDED);
        return [...ofWeights, rawReshape(ofImage, inputs.shape)];
      },
    };
  });
}

/**
 * Convolves [ticks, lanes, channels] along time with a kernel of [taps, channels, filters], adds the bias and activates.
 * Nothing is padded, so the output is `taps - 1` ticks shorter.
 */
export const convolve = fusedOp({ portable, native });
