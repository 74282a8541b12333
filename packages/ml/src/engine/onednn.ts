import * as tf from '@tensorflow/tfjs-core';
import { listAttribute } from './graph-def.js';
import { nativeBackend, rawOp, type Attributes } from './native.js';

/** One of the oneDNN kernels that TensorFlow's graph optimizer puts in place of stock ops, but its eager mode does not. */
export function oneDnnOp(name: string, inputs: tf.Tensor[], attributes: Attributes, outputCount = 1): tf.Tensor[] {
  return rawOp(`_MklNative${name}`, inputs, { ...attributes, _kernel: 'MklNameChangeOp' }, outputCount);
}

export const UNPADDED = { strides: [1, 1, 1, 1], padding: 'VALID' };

/** A convolution, its bias and its activation in one pass. TensorFlow infers no attribute where an op takes a list. */
export function oneDnnConvolution(image: tf.Tensor, filter: tf.Tensor, bias: tf.Tensor, leak?: number): tf.Tensor {
  const attributes: Attributes = {
    ...UNPADDED,
    T: { type: 'float32' },
    TArgs: listAttribute({ types: [nativeBackend().binding.TF_FLOAT] }),
    num_args: 1,
    fused_ops: listAttribute({ strings: leak === undefined ? ['BiasAdd'] : ['BiasAdd', 'LeakyRelu'] }),
    leakyrelu_alpha: { float: leak ?? 1 },
  };
  return oneDnnOp('FusedConv2D', [image, filter, bias], attributes)[0];
}

export function oneDnnSoftmax(scores: tf.Tensor): tf.Tensor {
  return rawOp('_MklSoftmax', [scores], { _kernel: 'MklNameChangeOp' })[0];
}

function probe(): boolean {
  if (nativeBackend().isUsingGpuDevice || process.arch !== 'x64' || process.env.TF_ENABLE_ONEDNN_OPTS === '0')
    return false;
  try {
    const ones = (rank: number): tf.Tensor => tf.ones(Array<number>(rank).fill(1));
    tf.tidy(() => void oneDnnSoftmax(oneDnnConvolution(ones(4), ones(4), ones(1), 0.5)));
    return true;
  } catch {
    return false;
  }
}

let isAvailable: boolean | undefined;

/** Those kernels are for a CPU, and not every build of TensorFlow or its binding has them. */
export function hasOneDnn(): boolean {
  return (isAvailable ??= probe());
}
