import * as tf from '@tensorflow/tfjs-core';
import { nativeBackend, rawOp, type Attributes } from './native.js';

/** One of the oneDNN kernels that TensorFlow's graph optimizer puts in place of stock ops, but its eager mode does not. */
export function oneDnnOp(name: string, inputs: tf.Tensor[], attributes: Attributes, outputCount = 1): tf.Tensor[] {
  return rawOp(`_MklNative${name}`, inputs, { ...attributes, _kernel: 'MklNameChangeOp' }, outputCount);
}

export const UNPADDED = { strides: [1, 1, 1, 1], padding: 'VALID' };

function probe(): boolean {
  if (nativeBackend().isUsingGpuDevice || process.arch !== 'x64' || process.env.TF_ENABLE_ONEDNN_OPTS === '0')
    return false;
  try {
    const ones = (rank: number): tf.Tensor => tf.ones(Array<number>(rank).fill(1));
    tf.tidy(() => void oneDnnOp('Conv2DWithBias', [ones(4), ones(4), ones(1)], UNPADDED));
    return true;
  } catch {
    return false;
  }
}

let isAvailable: boolean | undefined;

/** Those kernels are for a CPU, and not every build of TensorFlow has them. */
export function hasOneDnn(): boolean {
  return (isAvailable ??= probe());
}
