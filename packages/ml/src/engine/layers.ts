import * as tf from '@tensorflow/tfjs-core';
import type { Carry } from './carry.js';
import { convolve, type ConvolutionOptions } from './ops/convolution.js';
import { lstm, type LstmState } from './ops/lstm.js';
import { maxPool } from './ops/max-pool.js';
import { uniformWithin, type ParameterLayout } from './parameters.js';

/** What one forward pass reads besides its inputs. */
export interface Pass {
  /** In the order of the layout. */
  readonly weights: readonly tf.Tensor[];
  readonly carry: Carry;
  /** Every LSTM's outputs go through it, so that training can give them a loss of their own. */
  readonly afterLstm?: (states: tf.Tensor3D) => tf.Tensor3D;
}

/** Maps [ticks, lanes, channels] to as many ticks and lanes. A lane is one sequence. No output reads a later tick. */
export type Layer = (inputs: tf.Tensor3D, pass: Pass) => tf.Tensor3D;

/** Puts the `ticks` that came before in front, and remembers those that the next piece will need. */
function withHistory(name: string, ticks: number, inputs: tf.Tensor3D, carry: Carry): tf.Tensor3D {
  if (ticks === 0) return inputs;
  const [newTicks, lanes, channels] = inputs.shape;
  const extended = tf.concat([carry.recall<tf.Tensor3D>(name, [ticks, lanes, channels]), inputs]);
  carry.remember(name, tf.slice(extended, newTicks, ticks));
  return extended;
}

export interface ConvolutionShape extends ConvolutionOptions {
  /** With 1, this is a dense layer applied at every tick. */
  readonly taps: number;
  readonly channels: number;
  readonly filters: number;
  /** Scales the first weights, which otherwise keep the variance of a linear output that of its inputs. */
  readonly gain?: number;
}

export function causalConvolution(layout: ParameterLayout, name: string, shape: ConvolutionShape): Layer {
  const { taps, channels, filters, gain = 1 } = shape;
  const kernel = layout.add(
    `${name}.kernel`,
    [taps, channels, filters],
    uniformWithin(gain * Math.sqrt(3 / taps / channels)),
  );
  const bias = layout.add(`${name}.bias`, [filters]);
  return (inputs, { weights, carry }) => {
    const extended = withHistory(name, taps - 1, inputs, carry);
    return convolve(extended, weights[kernel] as tf.Tensor3D, weights[bias] as tf.Tensor1D, shape);
  };
}

export function causalMaxPool(name: string, taps: number): Layer {
  return (inputs, { carry }) => maxPool(withHistory(name, taps - 1, inputs, carry), taps);
}

interface LstmShape {
  readonly channels: number;
  readonly units: number;
}

export function lstmParameters(
  layout: ParameterLayout,
  name: string,
  { channels, units }: LstmShape,
): { kernel: number; bias: number } {
  const kernel = layout.add(`${name}.kernel`, [channels + units, 4 * units], uniformWithin(1 / Math.sqrt(units)));
  // Forget gates start open, so that early gradients reach back in time.
  const bias = layout.add(`${name}.bias`, [4 * units], (_, index) => (Math.floor(index / units) === 1 ? 1 : 0));
  return { kernel, bias };
}

export function recurrent(layout: ParameterLayout, name: string, shape: LstmShape): Layer {
  const { units } = shape;
  const { kernel, bias } = lstmParameters(layout, name, shape);
  return (inputs, { weights, carry, afterLstm }) => {
    const recall = (key: keyof LstmState): tf.Tensor2D => carry.recall(`${name}.${key}`, [inputs.shape[1], units]);
    // Copies, since remembering the last state frees the recalled one.
    const start = { cell: tf.clone(recall('cell')), hidden: tf.clone(recall('hidden')) };
    const states = lstm(inputs, weights[kernel] as tf.Tensor2D, weights[bias] as tf.Tensor1D, start, (end) => {
      carry.remember(`${name}.cell`, end.cell);
      carry.remember(`${name}.hidden`, end.hidden);
    });
    return afterLstm ? afterLstm(states) : states;
  };
}

/** Each output is freed once the next layer has read it, unless a gradient needs it, so that hot memory is reused. */
export function inSequence(...layers: Layer[]): Layer {
  return layers.reduce((before, layer) => (inputs, pass) => tf.tidy(() => layer(before(inputs, pass), pass)));
}

/** Gives every branch the same inputs, and joins their channels. */
export function sideBySide(...branches: Layer[]): Layer {
  return (inputs, pass) => {
    const outputs = branches.map((branch) => branch(inputs, pass));
    return tf.concat(outputs, 2);
  };
}
