import * as tf from '@tensorflow/tfjs-core';
import type { ParameterLayout } from '../../engine/parameters.js';
import type { Architecture, WindowPass, WindowShape } from './encoder.js';
import { dropout } from './layers/dropout.js';
import { addPositions, chain, dense, layerNorm, stack, toRows, toWindows, type RowLayer } from './layers/rows.js';
import {
  feedForward,
  postNormLayer,
  residual,
  selfAttention,
  BRANCH_GAIN,
  type TransformerShape,
} from './layers/transformer.js';

const SIZES = {
  small: { width: 32, heads: 2, innerWidth: 64, encoderLayers: 2, decoderLayers: 1, latentWidth: 32, dropoutRate: 0 },
  published: {
    width: 128,
    heads: 8,
    innerWidth: 512,
    encoderLayers: 6,
    decoderLayers: 6,
    latentWidth: 128,
    dropoutRate: 0.1,
  },
};

function embedding(layout: ParameterLayout, name: string, shape: WindowShape, inputsAreData: boolean): RowLayer {
  const { width, dropoutRate } = SIZES[shape.size];
  return chain(
    dense(layout, name, { inputs: shape.columns, outputs: width, inputsAreData }),
    addPositions(shape.events, width),
    dropout(dropoutRate),
  );
}

function encoderLayers(layout: ParameterLayout, name: string, { events, size }: WindowShape): RowLayer {
  return stack(SIZES[size].encoderLayers, (depth) =>
    postNormLayer(layout, `${name}${depth}`, { ...SIZES[size], events }),
  );
}

type DecoderLayer = (rows: tf.Tensor2D, latents: tf.Tensor2D, pass: WindowPass) => tf.Tensor2D;

function decoderLayer(
  layout: ParameterLayout,
  name: string,
  shape: TransformerShape & { latentWidth: number },
): DecoderLayer {
  const { events, width, latentWidth } = shape;
  const before = chain(
    residual(selfAttention(layout, `${name}.attention`, shape, true)),
    layerNorm(layout, `${name}.attentionNorm`, width),
  );
  // A softmax over one token is 1, so every event reads the same value. The weights for queries and keys could
  // change nothing and are left out, as is dropout on that 1.
  const readLatent = chain(
    dense(layout, `${name}.latent.value`, { inputs: latentWidth, outputs: width }),
    dense(layout, `${name}.latent.output`, { inputs: width, outputs: width, gain: BRANCH_GAIN }),
  );
  const after = chain(
    layerNorm(layout, `${name}.latentNorm`, width),
    residual(feedForward(layout, `${name}.feedForward`, shape)),
    layerNorm(layout, `${name}.feedForwardNorm`, width),
  );
  const drop = dropout(shape.dropoutRate);
  return (rows, latents, pass) => {
    const read = tf.add(tf.zeros([1, events, 1]), toWindows(readLatent(latents, pass), 1));
    return after(tf.add(before(rows, pass), drop(toRows(read, width), pass)), pass);
  };
}

export const architecture: Architecture = {
  autoencoder(layout, shape) {
    const { events, columns } = shape;
    const sizes = SIZES[shape.size];
    const { width, latentWidth } = sizes;
    const embed = embedding(layout, 'embedding', shape, true);
    const encoder = chain(
      embed,
      encoderLayers(layout, 'encoder', shape),
      (rows) => toRows(rows, events * width),
      dense(layout, 'latent', { inputs: events * width, outputs: latentWidth }),
    );
    const decoder = Array.from({ length: sizes.decoderLayers }, (_, depth) =>
      decoderLayer(layout, `decoder${depth}`, { ...sizes, events }),
    );
    const output = dense(layout, 'output', { inputs: width, outputs: columns, gain: BRANCH_GAIN });
    const encode = (windows: tf.Tensor3D, pass: WindowPass): tf.Tensor2D => encoder(toRows(windows, columns), pass);
    return {
      latentWidth,
      encode,
      reconstruct(windows, pass) {
        const latents = encode(windows, pass);
        const earlier = tf.slice(toRows(windows, events * columns), [0, 0], [-1, (events - 1) * columns]);
        const shifted = toRows(tf.concat([tf.zeros([windows.shape[0], columns]), earlier], 1), columns);
        const decoded = decoder.reduce((rows, layer) => layer(rows, latents, pass), embed(shifted, pass));
        return { latents, rebuilt: toWindows(output(decoded, pass), events) };
      },
    };
  },

  trunk(layout, name, shape) {
    const layers = chain(
      embedding(layout, `${name}.embedding`, shape, false),
      encoderLayers(layout, `${name}.encoder`, shape),
    );
    return {
      width: SIZES[shape.size].width,
      apply: (windows, pass) => toWindows(layers(toRows(windows, shape.columns), pass), shape.events),
    };
  },
};
