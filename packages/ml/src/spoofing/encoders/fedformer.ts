import { clamp } from '@lobscope/market/arithmetic';
import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { uniformWithin, type ParameterLayout } from '../../engine/parameters.js';
import type { WindowShape } from './encoder.js';
import { dropout } from './layers/dropout.js';
import { fourierRows } from './layers/fourier.js';
import { chain, dense, gelu, stack, toRows, toTimeOrder, toWindowOrder, type RowLayer } from './layers/rows.js';
import { seriesArchitecture } from './layers/series-model.js';
import { BRANCH_GAIN, residual } from './layers/transformer.js';

const SIZES = {
  small: { width: 32, innerWidth: 32, layers: 2, heads: 4, dropoutRate: 0 },
  published: { width: 128, innerWidth: 128, layers: 3, heads: 8, dropoutRate: 0.1 },
};

const MAX_MODES = 32;
const TREND_EVENTS = 25;

// In the layers below, rows are in time order, so that a linear map along time is one matrix product.

/** Takes the moving average out of each channel. The window's first and last events stand for those beyond it. */
export function detrend(events: number): RowLayer {
  const matrix = new Float32Array(events * events);
  for (let event = 0; event < events; event++) {
    matrix[event * events + event] = 1;
    for (let tap = 0; tap < TREND_EVENTS; tap++) {
      const source = clamp(event + tap - (TREND_EVENTS - 1) / 2, 0, events - 1);
      matrix[event * events + source] -= 1 / TREND_EVENTS;
    }
  }
  return (rows) =>
    toRows(tf.matMul(tf.tensor2d(matrix, [events, events]), tf.reshape(rows, [events, -1])), rows.shape[1]);
}

/** Multiplies some modes of each head by learned complex matrices, and drops the other modes. */
export function fourierBlock(layout: ParameterLayout, name: string, { events, size }: WindowShape): RowLayer {
  const { width, heads } = SIZES[size];
  const headWidth = width / heads;
  const candidates = Array.from({ length: Math.floor(events / 2) }, (_, mode) => mode);
  // Keyed by the layer alone, so that stored weights meet the same modes again.
  const modes = new Random('modes', name)
    .shuffle(candidates)
    .slice(0, MAX_MODES)
    .sort((a, b) => a - b);
  const transform = fourierRows(events, modes);
  // Every mode but the constant one also stands for its mirror image.
  const inverse = transform.map((row, at) =>
    row.map((value) => (value * (modes[at % modes.length] === 0 ? 1 : 2)) / events),
  );
  const matrices = modes.length * heads;
  const places = ['real', 'imaginary'].map((part) =>
    layout.add(`${name}.${part}`, [matrices, headWidth, headWidth], uniformWithin(Math.sqrt(1.5 / headWidth))),
  );
  return (rows, { weights }) => {
    const [real, imaginary] = places.map((at) => weights[at]);
    // A complex product, on real and imaginary parts that lie side by side.
    const mixer = tf.concat([tf.concat([real, imaginary], 2), tf.concat([tf.neg(imaginary), real], 2)], 1);
    const spectra = tf.matMul(tf.tensor2d(transform), tf.reshape(rows, [events, -1]));
    const byHead = tf.transpose(tf.reshape(spectra, [2, modes.length, -1, heads, headWidth]), [1, 3, 2, 0, 4]);
    const mixed = tf.matMul(tf.reshape(byHead, [matrices, -1, 2 * headWidth]), mixer);
    const byMode = tf.transpose(tf.reshape(mixed, byHead.shape), [3, 0, 2, 1, 4]);
    return toRows(tf.matMul(tf.tensor2d(inverse), tf.reshape(byMode, spectra.shape), true), width);
  };
}

function encoderLayer(layout: ParameterLayout, name: string, shape: WindowShape): RowLayer {
  const { width, innerWidth, dropoutRate } = SIZES[shape.size];
  const mixModes = chain(
    dense(layout, `${name}.fourier.projection`, { inputs: width, outputs: width }),
    fourierBlock(layout, `${name}.fourier`, shape),
    dense(layout, `${name}.fourier.output`, { inputs: width, outputs: width, gain: BRANCH_GAIN }),
    dropout(dropoutRate),
  );
  const feedForward = chain(
    dense(layout, `${name}.feedForward.inner`, { inputs: width, outputs: innerWidth }),
    gelu,
    dropout(dropoutRate),
    dense(layout, `${name}.feedForward.output`, { inputs: innerWidth, outputs: width, gain: BRANCH_GAIN }),
    dropout(dropoutRate),
  );
  return chain(residual(mixModes), detrend(shape.events), residual(feedForward), detrend(shape.events));
}

export const architecture = seriesArchitecture(SIZES, (layout, name, shape) =>
  chain(
    toTimeOrder(shape.events),
    stack(SIZES[shape.size].layers, (depth) => encoderLayer(layout, `${name}.layer${depth}`, shape)),
    toWindowOrder(shape.events),
  ),
);
