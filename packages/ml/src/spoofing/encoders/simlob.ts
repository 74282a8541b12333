import type { ParameterLayout } from '../../engine/parameters.js';
import type { Architecture, WindowShape } from './encoder.js';
import { autoencoderOf, trunkOf } from './layers/assembly.js';
import { addPositions, chain, dense, denseStack, regroup, stack, type RowLayer } from './layers/rows.js';
import { BRANCH_GAIN, preNormLayer } from './layers/transformer.js';

const SIZES = {
  small: { width: 32, heads: 2, innerWidth: 64, layers: 1, denseWidths: [128, 64], latentWidth: 32, dropoutRate: 0 },
  published: {
    width: 256,
    heads: 8,
    innerWidth: 1024,
    layers: 6,
    denseWidths: [1024, 512],
    latentWidth: 128,
    dropoutRate: 0.1,
  },
};

function transformer(layout: ParameterLayout, name: string, { events, columns, size }: WindowShape): RowLayer {
  const { width, layers } = SIZES[size];
  return chain(
    dense(layout, `${name}.embedding`, { inputs: columns, outputs: width }),
    addPositions(events, width),
    stack(layers, (depth) => preNormLayer(layout, `${name}.layer${depth}`, { ...SIZES[size], events })),
  );
}

export const architecture: Architecture = {
  autoencoder(layout, shape) {
    const { events, columns } = shape;
    const { width, denseWidths, latentWidth } = SIZES[shape.size];
    const widths = [events * columns, ...denseWidths, latentWidth];
    const transformColumns = (name: string): RowLayer =>
      chain(
        transformer(layout, name, shape),
        dense(layout, `${name}.output`, { inputs: width, outputs: columns, gain: BRANCH_GAIN }),
      );
    const encoder = chain(
      transformColumns('encoder'),
      regroup(events * columns),
      denseStack(layout, 'reduction', widths),
    );
    const decoder = chain(
      denseStack(layout, 'expansion', widths.toReversed()),
      regroup(columns),
      transformColumns('decoder'),
    );
    return autoencoderOf(shape, latentWidth, encoder, decoder);
  },

  trunk: (layout, name, shape) => trunkOf(shape, SIZES[shape.size].width, transformer(layout, name, shape)),
};
