import * as tf from '@tensorflow/tfjs-core';
import { convolve } from '../../engine/ops/convolution.js';
import { normalizeRows } from '../../engine/ops/layer-norm.js';
import { uniformWithin, type ParameterLayout } from '../../engine/parameters.js';
import type { Architecture, WindowShape } from './encoder.js';
import { autoencoderOf, trunkOf } from './layers/assembly.js';
import { chain, dense, regroup, stack, toRows, toTimeOrder, toWindowOrder, type RowLayer } from './layers/rows.js';

const TAPS = [10, 10, 8, 6, 4];

const SIZES = {
  small: { filters: [16, 16, 16, 16, 16], latentWidth: 32 },
  published: { filters: [16, 16, 32, 32, 32], latentWidth: 128 },
};

interface ConvolutionShape {
  readonly events: number;
  readonly taps: number;
  readonly channels: number;
  readonly filters: number;
  readonly isTransposed?: boolean;
  readonly inputsAreData?: boolean;
}

/**
 * Unpadded, the five would need 34 events, so each is padded with zeros before the window. The transpose of such a
 * convolution is one that is padded after it.
 */
function convolution(layout: ParameterLayout, name: string, shape: ConvolutionShape): RowLayer {
  const { events, taps, channels, filters, isTransposed } = shape;
  const kernel = layout.add(`${name}.kernel`, [taps, channels, filters], uniformWithin(Math.sqrt(1 / taps / channels)));
  const bias = layout.add(`${name}.bias`, [filters]);
  const alongTime: RowLayer = (rows, { weights }) => {
    const inputs = tf.reshape<tf.Rank.R3>(rows, [events, -1, channels]);
    const zeros = tf.zeros<tf.Rank.R3>([taps - 1, inputs.shape[1], channels]);
    const padded = tf.concat(isTransposed ? [inputs, zeros] : [zeros, inputs]);
    return toRows(convolve(padded, weights[kernel] as tf.Tensor3D, weights[bias] as tf.Tensor1D, shape), filters);
  };
  return chain(toTimeOrder(events), alongTime, toWindowOrder(events));
}

/**
 * Stands for the published batch norm, which would tie a window to its batch mates, since the engine keeps no running
 * statistics. The mean and variance are those of one window's events and channels, as in group norm with one group.
 */
function windowNorm(layout: ParameterLayout, name: string, events: number, channels: number): RowLayer {
  const places = [layout.add(`${name}.gain`, [channels], () => 1), layout.add(`${name}.bias`, [channels])];
  return (rows, { weights }) => {
    const [gain, bias] = places.map((at) => tf.reshape<tf.Rank.R1>(tf.add(tf.zeros([events, 1]), weights[at]), [-1]));
    return toRows(normalizeRows(toRows(rows, events * channels), gain, bias), channels);
  };
}

function prelu(layout: ParameterLayout, name: string): RowLayer {
  const slope = layout.add(`${name}.slope`, [1], () => 0.25);
  // Arithmetic on ReLU has a faster gradient than tf.prelu.
  return (rows, { weights }) => {
    const positive = tf.relu(rows);
    return tf.add(positive, tf.mul(tf.sub(rows, positive), weights[slope]));
  };
}

function block(layout: ParameterLayout, name: string, shape: ConvolutionShape): RowLayer {
  return chain(
    convolution(layout, name, shape),
    windowNorm(layout, `${name}.norm`, shape.events, shape.filters),
    prelu(layout, name),
  );
}

function blocks(layout: ParameterLayout, name: string, shape: WindowShape, inputsAreData: boolean): RowLayer {
  const widths = [shape.columns, ...SIZES[shape.size].filters];
  return stack(TAPS.length, (at) =>
    block(layout, `${name}${at}`, {
      events: shape.events,
      taps: TAPS[at],
      channels: widths[at],
      filters: widths[at + 1],
      inputsAreData: inputsAreData && at === 0,
    }),
  );
}

export const architecture: Architecture = {
  autoencoder(layout, shape) {
    const { events, columns } = shape;
    const { filters, latentWidth } = SIZES[shape.size];
    const widths = [columns, ...filters];
    const width = widths[TAPS.length];
    const encoder = chain(
      blocks(layout, 'encoder', shape, true),
      regroup(events * width),
      dense(layout, 'latent', { inputs: events * width, outputs: latentWidth }),
      prelu(layout, 'latent'),
    );
    const decoder = chain(
      dense(layout, 'expansion', { inputs: latentWidth, outputs: events * width }),
      prelu(layout, 'expansion'),
      regroup(width),
      stack(TAPS.length, (depth) => {
        const at = TAPS.length - 1 - depth;
        const mirrored = { events, taps: TAPS[at], channels: widths[at + 1], filters: widths[at], isTransposed: true };
        return (at === 0 ? convolution : block)(layout, `decoder${depth}`, mirrored);
      }),
    );
    return autoencoderOf(shape, latentWidth, encoder, decoder);
  },

  trunk: (layout, name, shape) =>
    trunkOf(shape, SIZES[shape.size].filters[TAPS.length - 1], blocks(layout, `${name}.block`, shape, false)),
};
