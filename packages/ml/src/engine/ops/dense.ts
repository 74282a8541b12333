import * as tf from '@tensorflow/tfjs-core';
import { rawOp, rawReshape } from '../native.js';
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

function linearOutputs(rows: tf.Tensor2D, kernel: tf.Tensor2D, bias: tf.Tensor1D): tf.Tensor2D {
  const [inputs, outputs] = kernel.shape;
  if (outputs < 2 * inputs || rows.shape[0] < outputs) {
    return rawOp<tf.Tensor2D>('BiasAdd', [rawOp('MatMul', [rows, kernel])[0], bias])[0];
  }
  // A column of ones beside narrow inputs costs less than another pass over wide outputs.
  const extended = [tf.concat([rows, tf.ones([rows.shape[0], 1])], 1), tf.concat([kernel, rawReshape(bias, [1, -1])])];
  return rawOp<tf.Tensor2D>('MatMul', extended)[0];
}

function native(...[rows, kernel, bias, { relu, inputsAreData }]: Inputs): tf.Tensor2D {
  return withGradient(inputsAreData ? [kernel, bias] : [kernel, bias, rows], () => {
    const linear = linearOutputs(rows, kernel, bias);
    const value = relu ? rawOp<tf.Tensor2D>('Relu', [linear])[0] : linear;
    return {
      value,
      saved: relu ? [rows, kernel, value] : [rows, kernel],
      backward(upstream, [rows, kernel, outputs]) {
        // ReluGrad is four times slower on a CPU.
        const delta = relu ? rawOp('LeakyReluGrad', [upstream, outputs], { alpha: { float: 0 } })[0] : upstream;
        const ofWeights = [rawOp('MatMul', [rows, delta], { transpose_a: true })[0], rawOp('BiasAddGrad', [delta])[0]];
        return inputsAreData ? ofWeights : [...ofWeights, rawOp('MatMul', [delta, kernel], { transpose_b: true })[0]];
      },
    };
  });
}

/** Multiplies [rows, inputs] by a kernel of [inputs, outputs], adds the bias and activates. */
export const affine = fusedOp({ portable, native });
