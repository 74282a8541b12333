import * as tf from '@tensorflow/tfjs-core';
import type { ParameterLayout } from '../../engine/parameters.js';
import type { Architecture, WindowShape } from './encoder.js';
import { autoencoderOf, trunkOf } from './layers/assembly.js';
import { dropout } from './layers/dropout.js';
import { addPositions, chain, dense, regroup, stack, toRows, type RowLayer } from './layers/rows.js';
import { BRANCH_GAIN, decoderStack, postNormLayer } from './layers/transformer.js';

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

export const architecture: Architecture = {
  autoencoder(layout, shape) {
    const { events, columns } = shape;
    const sizes = SIZES[shape.size];
    const { width, latentWidth } = sizes;
    const embed = embedding(layout, 'embedding', shape, true);
    const encoder = chain(
      embed,
      encoderLayers(layout, 'encoder', shape),
      regroup(events * width),
      dense(layout, 'latent', { inputs: events * width, outputs: latentWidth }),
    );
    const decoder = decoderStack(layout, 'decoder', { ...sizes, events });
    const output = dense(layout, 'output', { inputs: width, outputs: columns, gain: BRANCH_GAIN });
    return autoencoderOf(shape, latentWidth, encoder, (latents, pass, windows) => {
      // The decoder is given the true earlier events, behind a row of zeros.
      const earlier = tf.slice(toRows(windows, events * columns), [0, 0], [-1, (events - 1) * columns]);
      const shifted = toRows(tf.concat([tf.zeros([windows.shape[0], columns]), earlier], 1), columns);
      return output(decoder(embed(shifted, pass), latents, pass), pass);
    });
  },

  trunk(layout, name, shape) {
    const embed = embedding(layout, `${name}.embedding`, shape, false);
    return trunkOf(shape, SIZES[shape.size].width, chain(embed, encoderLayers(layout, `${name}.encoder`, shape)));
  },
};
