import * as tf from '@tensorflow/tfjs-core';
import { causalConvolution, inSequence, type Layer } from '../../engine/layers.js';
import { inceptionLstm, LEAK } from './inception-lstm.js';
import { ofBooks, type PriceModel } from './model.js';

const FILTERS = 16;

/** DeepLOB's order of columns: level by level, the ask's price and size and then the bid's. */
export function interleavedColumns(levels: number): number[] {
  const ofLevel = (level: number): number[] => [0, 2, 1, 3].map((block) => block * levels + level);
  return Array.from({ length: levels }, (_, level) => ofLevel(level)).flat();
}

/**
 * Three blocks merge price with size, then ask with bid, then the levels, and each goes on with two convolutions along
 * time. A 1 x n kernel of stride n is a dense layer on every n neighbours, so what is still apart counts as more lanes.
 * Columns beyond the prices and sizes join in the third block: without them, relative inputs would hide every move.
 */
export const model: PriceModel = (layout, { columns, levels }) => {
  // Each ReLU halves the signal's power, and nine in a row would leave little of it.
  const shared = { filters: FILTERS, leak: LEAK, gain: Math.SQRT2 };
  const block = (name: string, channels: number, inputsAreData = false): Layer =>
    inSequence(
      (inputs) => tf.reshape(inputs, [inputs.shape[0], -1, channels]),
      causalConvolution(layout, `${name}.1`, { taps: 1, channels, inputsAreData, ...shared }),
      causalConvolution(layout, `${name}.2`, { taps: 4, channels: FILTERS, ...shared }),
      causalConvolution(layout, `${name}.3`, { taps: 4, channels: FILTERS, ...shared }),
    );
  const order = interleavedColumns(levels);
  const byLevel = inSequence(block('quote', 2, true), block('level', 2 * FILTERS));
  const logits = inSequence(block('book', levels * FILTERS + columns - order.length), inceptionLstm(layout, FILTERS));

  return ofBooks((books, pass) => {
    const [ticks, lanes] = books.shape;
    const merged = tf.reshape<tf.Rank.R3>(byLevel(tf.gather(books, order, 2), pass), [ticks, lanes, -1]);
    return logits(
      columns > order.length ? tf.concat([merged, tf.slice(books, [0, 0, order.length])], 2) : merged,
      pass,
    );
  });
};
