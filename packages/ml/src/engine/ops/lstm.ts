import * as tf from '@tensorflow/tfjs-core';
import { nativeBackend, rawOp } from '../native.js';
import { fusedOp, sliceTime, withGradient } from './fused.js';
import { blockGradients, hoistedGradients } from './lstm-backward.js';

/** With fewer, the overhead of an op for every tick outweighs what hoisting gains. */
const HOISTING_LANES = 48;

/** Both are [lanes, units]. */
export interface LstmState {
  readonly cell: tf.Tensor2D;
  readonly hidden: tf.Tensor2D;
}

type Inputs = [
  inputs: tf.Tensor3D,
  kernel: tf.Tensor2D,
  bias: tf.Tensor1D,
  start: LstmState,
  onEnd: (end: LstmState) => void,
];

function portable(...[inputs, kernel, bias, start, onEnd]: Inputs): tf.Tensor3D {
  const [ticks, lanes, channels] = inputs.shape;
  const [inputKernel, hiddenKernel] = tf.split(kernel, [channels, kernel.shape[0] - channels]);
  const projected = tf.add(tf.matMul(tf.reshape(inputs, [ticks * lanes, channels]), inputKernel), bias);
  let { cell, hidden } = start;
  // tfjs has no gradient for a split into one piece.
  const outputs = (ticks > 1 ? tf.split(projected, ticks) : [projected]).map((fromInput) => {
    const [input, forget, candidate, output] = tf.split(tf.add(fromInput, tf.matMul(hidden, hiddenKernel)), 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), cell), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    hidden = tf.mul(tf.sigmoid(output), tf.tanh(cell));
    return hidden;
  });
  onEnd({ cell, hidden });
  return tf.reshape(tf.concat(outputs), [ticks, lanes, -1]);
}

function native(...[inputs, kernel, bias, start, onEnd]: Inputs): tf.Tensor3D {
  const [ticks, lanes] = inputs.shape;
  return withGradient([inputs, kernel, bias], () => {
    const peephole = tf.zeros([start.cell.shape[1]]);
    const operands = [inputs, start.cell, start.hidden, kernel, peephole, peephole, peephole, bias];
    const attributes = { use_peephole: false, cell_clip: { float: 0 } };
    const activations = rawOp<tf.Tensor3D>('BlockLSTMV2', [BigInt(ticks), ...operands], attributes, 7);
    const [cells, hiddens] = [activations[1], activations[6]];
    const last = (states: tf.Tensor3D): tf.Tensor2D => tf.reshape(sliceTime(states, ticks - 1, 1), start.cell.shape);
    onEnd({ cell: last(cells), hidden: last(hiddens) });
    return {
      value: hiddens,
      saved: [...operands, ...activations],
      backward: nativeBackend().isUsingGpuDevice || lanes < HOISTING_LANES ? blockGradients : hoistedGradients,
    };
  });
}

/**
 * Maps [ticks, lanes, channels] to the hidden state at every tick. The kernel is [channels + units, 4 * units], with
 * gates in the order input, forget, cell, output. `start` is a constant. `onEnd` must keep what it wants of the last state.
 */
export const lstm = fusedOp({ portable, native });
