import * as tf from '@tensorflow/tfjs-core';
import { affine, type DenseOptions } from '../../../engine/ops/dense.js';
import { normalizeRows } from '../../../engine/ops/layer-norm.js';
import { uniformWithin, type ParameterLayout } from '../../../engine/parameters.js';
import type { WindowPass } from '../encoder.js';

/** Layers pass matrices with a row for each event, window after window unless they say so, or for each window. */
export type RowLayer = (rows: tf.Tensor2D, pass: WindowPass) => tf.Tensor2D;

export function toRows(tensor: tf.Tensor, width: number): tf.Tensor2D {
  return tf.reshape(tensor, [-1, width]);
}

export function toWindows(rows: tf.Tensor2D, events: number): tf.Tensor3D {
  return tf.reshape(rows, [-1, events, rows.shape[1]]);
}

export function regroup(width: number): RowLayer {
  return (rows) => toRows(rows, width);
}

function swapOrder(rows: tf.Tensor2D, outer: number, inner: number): tf.Tensor2D {
  return toRows(tf.transpose(tf.reshape(rows, [outer, inner, rows.shape[1]]), [1, 0, 2]), rows.shape[1]);
}

/** Reorders rows so that every window's first event comes first, as ops along time need. */
export function toTimeOrder(events: number): RowLayer {
  return (rows) => swapOrder(rows, -1, events);
}

export function toWindowOrder(events: number): RowLayer {
  return (rows) => swapOrder(rows, events, -1);
}

/** Each output is freed once the next layer has read it, unless a gradient needs it, so that hot memory is reused. */
export function chain(...layers: RowLayer[]): RowLayer {
  return layers.reduce((before, layer) => (rows, pass) => tf.tidy(() => layer(before(rows, pass), pass)));
}

export function stack(count: number, layerAt: (depth: number) => RowLayer): RowLayer {
  return chain(...Array.from({ length: count }, (_, depth) => layerAt(depth)));
}

interface DenseShape extends DenseOptions {
  readonly inputs: number;
  readonly outputs: number;
  /** Scales the first weights, which otherwise keep the variance of a linear output that of its inputs. */
  readonly gain?: number;
}

export function dense(layout: ParameterLayout, name: string, shape: DenseShape): RowLayer {
  const { inputs, outputs, gain = 1 } = shape;
  const kernel = layout.add(`${name}.kernel`, [inputs, outputs], uniformWithin(gain * Math.sqrt(3 / inputs)));
  const bias = layout.add(`${name}.bias`, [outputs]);
  return (rows, { weights }) => affine(rows, weights[kernel] as tf.Tensor2D, weights[bias] as tf.Tensor1D, shape);
}

/** Dense layers from each width to the next, with ReLU between them. */
export function denseStack(layout: ParameterLayout, name: string, widths: readonly number[]): RowLayer {
  return stack(widths.length - 1, (at) => {
    const relu = at < widths.length - 2;
    return dense(layout, `${name}${at}`, { inputs: widths[at], outputs: widths[at + 1], relu });
  });
}

export function gelu<T extends tf.Tensor>(values: T): T {
  return tf.mul(values, tf.add(tf.mul(tf.erf(tf.mul(values, Math.SQRT1_2)), 0.5), 0.5));
}

export function layerNorm(layout: ParameterLayout, name: string, width: number): RowLayer {
  const gain = layout.add(`${name}.gain`, [width], () => 1);
  const bias = layout.add(`${name}.bias`, [width]);
  return (rows, { weights }) => normalizeRows(rows, weights[gain] as tf.Tensor1D, weights[bias] as tf.Tensor1D);
}

/** Adds each event's place in its window, as sines and cosines. */
export function addPositions(events: number, width: number): RowLayer {
  const positions = Float32Array.from({ length: events * width }, (_, at) => {
    const channel = at % width;
    const angle = Math.floor(at / width) / 10_000 ** ((channel - (channel % 2)) / width);
    return channel % 2 === 0 ? Math.sin(angle) : Math.cos(angle);
  });
  return (rows) => toRows(tf.add(toRows(rows, events * width), tf.tensor1d(positions)), width);
}
