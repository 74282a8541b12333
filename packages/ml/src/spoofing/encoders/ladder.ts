import * as tf from '@tensorflow/tfjs-core';
import type { ParameterLayout } from '../../engine/parameters.js';
import { LADDER_COLUMNS } from '../data/ladder-columns.js';
import type { BookAutoencoder, WindowLayer, WindowShape } from './encoder.js';
import { chain, dense, denseStack, regroup, toRows, toWindows, type RowLayer } from './layers/rows.js';

const SIZES = {
  small: { levelWidth: 16, sideWidth: 64 },
  published: { levelWidth: 32, sideWidth: 256 },
};

/** Takes a row for each side, bid before ask, and puts the other side's beside each. */
const withOtherSide: RowLayer = (sides) => {
  const width = sides.shape[1];
  const [bids, asks] = tf.split<tf.Tensor2D>(toRows(sides, 2 * width), 2, 1);
  return toRows(tf.concat([bids, asks, asks, bids], 1), 2 * width);
};

/**
 * Reads one book at a time. All levels share the first layer, and both sides share every layer, each seeing the other
 * as "the other side". So the embedding of a mirrored book is the same two halves, swapped.
 */
export function ladderAutoencoder(layout: ParameterLayout, shape: WindowShape, width: number): BookAutoencoder {
  const { levelWidth, sideWidth } = SIZES[shape.size];
  const [sideColumns, sideNumbers] = [shape.columns / 2, width / 2];
  const readWidth = (sideColumns / LADDER_COLUMNS) * levelWidth;
  const embed = chain(
    regroup(LADDER_COLUMNS),
    dense(layout, 'embed.level', { inputs: LADDER_COLUMNS, outputs: levelWidth, relu: true, inputsAreData: true }),
    regroup(readWidth),
    dense(layout, 'embed.side', { inputs: readWidth, outputs: sideWidth, relu: true }),
    withOtherSide,
    dense(layout, 'embed.projection', { inputs: 2 * sideWidth, outputs: sideNumbers }),
    regroup(width),
  );
  const rebuild = chain(
    regroup(sideNumbers),
    withOtherSide,
    denseStack(layout, 'rebuild', [width, sideWidth, sideColumns]),
    regroup(shape.columns),
  );
  const overWindows =
    (layers: RowLayer): WindowLayer =>
    (windows, pass) =>
      toWindows(layers(toRows(windows, windows.shape[2]), pass), shape.events);
  return { embed: overWindows(embed), rebuild: overWindows(rebuild) };
}
