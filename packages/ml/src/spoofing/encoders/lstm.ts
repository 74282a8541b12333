import * as tf from '@tensorflow/tfjs-core';
import { lstmParameters } from '../../engine/layers.js';
import { lstm } from '../../engine/ops/lstm.js';
import type { ParameterLayout } from '../../engine/parameters.js';
import type { Architecture, WindowShape } from './encoder.js';
import { autoencoderOf, trunkOf } from './layers/assembly.js';
import { chain, dense, stack, toRows, toTimeOrder, toWindowOrder, type RowLayer } from './layers/rows.js';

const SIZES = {
  small: { width: 32, layers: 2 },
  published: { width: 128, layers: 3 },
};

/** Rows are in time order. */
function recurrentStack(layout: ParameterLayout, name: string, { events, size }: WindowShape): RowLayer {
  const { width, layers } = SIZES[size];
  return stack(layers, (depth) => {
    const { kernel, bias } = lstmParameters(layout, `${name}${depth}`, { channels: width, units: width });
    return (rows, { weights }) => {
      const inputs = tf.reshape<tf.Rank.R3>(rows, [events, -1, width]);
      const zeros = tf.zeros<tf.Rank.R2>([inputs.shape[1], width]);
      const start = { cell: zeros, hidden: zeros };
      return toRows(
        lstm(inputs, weights[kernel] as tf.Tensor2D, weights[bias] as tf.Tensor1D, start, () => {}),
        width,
      );
    };
  });
}

function statesInTimeOrder(layout: ParameterLayout, name: string, shape: WindowShape): RowLayer {
  return chain(
    toTimeOrder(shape.events),
    dense(layout, `${name}.embedding`, { inputs: shape.columns, outputs: SIZES[shape.size].width }),
    recurrentStack(layout, `${name}.lstm`, shape),
  );
}

export const architecture: Architecture = {
  autoencoder(layout, shape) {
    const { events, columns } = shape;
    const { width } = SIZES[shape.size];
    const encoder = chain(
      statesInTimeOrder(layout, 'encoder', shape),
      (states) => tf.slice(states, states.shape[0] - states.shape[0] / events),
      dense(layout, 'latent', { inputs: width, outputs: width }),
    );
    const decoder = chain(
      dense(layout, 'decoder.embedding', { inputs: width, outputs: width }),
      (rows) => toRows(tf.add(tf.zeros([events, 1, 1]), rows), width),
      recurrentStack(layout, 'decoder.lstm', shape),
      dense(layout, 'output', { inputs: width, outputs: columns }),
      toWindowOrder(events),
    );
    return autoencoderOf(shape, width, encoder, decoder);
  },

  trunk: (layout, name, shape) =>
    trunkOf(shape, SIZES[shape.size].width, chain(statesInTimeOrder(layout, name, shape), toWindowOrder(shape.events))),
};
