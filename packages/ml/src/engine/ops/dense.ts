import * as tf from '@tensorflow/tfjs-core';
import { rawOp } from '../native.js';
import { fusedOp, withGradient } from './fused.js';

export interface DenseOptions {
  readonly relu?: boolean;
  /** No parameter lies behind the inputs, so their gradient need not be computed. */
  readonly inputsAreData?: boolean;
}

type Inputs = [rows: tf.Tensor2D, kernel: tf.Tensor2D, bias: tf.Tensor1D, options: DenseOptions];

function portable(...[rows, kernel, bias, { relu }]: Inputs): tf.Tensor2D {
  const linear = tf.add<tf.Tensor2D>(tf.matMul(rows, kernel), bias);
  return relu ? tf.relu(linear) : linear;
}

function native(...[rows, kernel, bias, { relu, inputsAreData }]: Inputs): tf.Tensor2D {
  return withGradient(inputsAreData ? [kernel, bias] : [kernel, bias, rows], () => {
    const [linear] = rawOp<tf.Tensor2D>('BiasAdd', [rawOp('MatMul', [rows, kernel])[0], bias]);
    const value = relu ? rawOp<tf.Tensor2D>('Relu', [linear])[0] : linear;
    return {
      value,
      saved: relu ? [rows, kernel, value] : [rows, kernel],
      backward(upstream, [rows, kernel, outputs]) {
        const delta = relu ? rawOp('LeakyReluGrad', [upstream, outputs], { alpha: { float: 0 } })[0] : upstream;
        const ofWeights = [rawOp('MatMul', [rows, delta], { transpose_a: true })[0], rawOp('BiasAddGrad', [delta])[0]];
        return inputsAreData ? ofWeights : [...ofWeights, rawOp('MatMul', [delta, kernel], { transpose_b: true })[0]];
      },
    };
  });
}

/** Multiplies [rows, inputs] by a kernel of [inputs, outputs], adds the bias and activates. */
export const affine = fusedOp({ portable, native });
