import * as tf from '@tensorflow/tfjs-core';
import type { ParameterLayout } from '../../../engine/parameters.js';
import type { Architecture, EncoderSize, WindowShape } from '../encoder.js';
import { autoencoderOf, trunkOf } from './assembly.js';
import { dropout } from './dropout.js';
import { addPositions, chain, dense, denseStack, regroup, toRows, toWindows, type RowLayer } from './rows.js';
import { decoderStack } from './transformer.js';

const BOTTLENECKS = {
  small: { denseWidths: [128, 64], latentWidth: 32, decoderLayers: 1, heads: 2, innerWidth: 64 },
  published: { denseWidths: [1024, 512], latentWidth: 256, decoderLayers: 6, heads: 8, innerWidth: 2048 },
};

interface SeriesSize {
  readonly width: number;
  readonly dropoutRate: number;
}

/** Each event beside the one before and the one after, with the window's ends joined. */
function withNeighbours({ events, columns }: WindowShape): RowLayer {
  return (rows) => {
    const windows = toWindows(rows, events);
    const range = (from: tf.Tensor3D, first: number, count: number): tf.Tensor3D =>
      tf.slice(from, [0, first, 0], [-1, count, -1]);
    const ring = tf.concat([range(windows, events - 1, 1), windows, range(windows, 0, 1)], 1);
    return toRows(tf.concat([range(ring, 0, events), windows, range(ring, 2, events)], 2), 3 * columns);
  };
}

/**
 * What TimesNet and FEDformer share. Both embed events by a circular convolution of length 3. Neither has a latent of
 * its own, so dense layers shrink the flattened output to one, and a Transformer decoder and dense layers expand it.
 */
export function seriesArchitecture(
  sizes: Record<EncoderSize, SeriesSize>,
  body: (layout: ParameterLayout, name: string, shape: WindowShape) => RowLayer,
): Architecture {
  function trunkLayers(layout: ParameterLayout, name: string, shape: WindowShape, inputsAreData: boolean): RowLayer {
    const { width, dropoutRate } = sizes[shape.size];
    return chain(
      withNeighbours(shape),
      dense(layout, `${name}.embedding`, { inputs: 3 * shape.columns, outputs: width, inputsAreData }),
      addPositions(shape.events, width),
      dropout(dropoutRate),
      body(layout, name, shape),
    );
  }

  return {
    autoencoder(layout, shape) {
      const { events, columns, size } = shape;
      const { width, dropoutRate } = sizes[size];
      const { denseWidths, latentWidth } = BOTTLENECKS[size];
      const encoder = chain(
        trunkLayers(layout, 'encoder', shape, true),
        regroup(events * width),
        denseStack(layout, 'reduction', [events * width, ...denseWidths, latentWidth]),
      );
      const attend = decoderStack(layout, 'decoder', {
        ...BOTTLENECKS[size],
        events: 1,
        width: latentWidth,
        dropoutRate,
      });
      const decoder = chain(
        (latents, pass) => attend(latents, latents, pass),
        denseStack(layout, 'expansion', [latentWidth, ...denseWidths.toReversed(), events * columns]),
        regroup(columns),
      );
      return autoencoderOf(shape, latentWidth, encoder, decoder);
    },

    trunk: (layout, name, shape) => trunkOf(shape, sizes[shape.size].width, trunkLayers(layout, name, shape, false)),
  };
}
