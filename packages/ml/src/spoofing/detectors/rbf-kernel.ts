import * as tf from '@tensorflow/tfjs-core';
import type { Latents } from './detector.js';
import { checkFittable, rowCount, splitRows } from './rows.js';
import { ROWS_AT_ONCE, toTensor } from './tensors.js';

/** Rows are a tight cluster where less than this share of the variance lies within columns. */
const TIGHT_SHARE = 0.05;

/**
 * Rows moved to `origin` and multiplied by `scale` have the kernel exp(-|x - y|² / 2). Moving them first keeps the
 * distances of a tight cluster from cancelling in 32 bits.
 */
export interface Frame {
  readonly origin: Float32Array;
  readonly scale: number;
  /** 0, or 1 to take from every kernel value. That keeps the digits of values near one, but is slower. */
  readonly shift: number;
}

/** Adds each column's values, less `first`, to `sums`, and their squares to `squares`. */
function addMoments(values: Float32Array, first: number, sums: Float64Array, squares: Float64Array): void {
  const width = sums.length | 0;
  for (let start = 0; start < values.length; start += width) {
    for (let column = 0; column < width; column++) {
      const value = values[start + column] - first;
      sums[column] += value;
      squares[column] += value * value;
    }
  }
}

/** Gamma is 1 / (width x variance of all entries), and 1 where all entries are equal. */
export function fitFrame(normal: Latents): Frame {
  const { values, width } = normal;
  const count = rowCount(normal);
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  const first = values[0];
  // V8 optimises a loop that is called often sooner than one long call.
  for (const part of splitRows(normal, 64)) addMoments(part.values, first, sums, squares);
  const [mean, meanSquare] = [sums, squares].map((each) => each.reduce((sum, value) => sum + value) / values.length);
  // Only bad rows give a bad sum, so good ones are spared a second pass.
  if (!Number.isFinite(mean)) checkFittable(normal);
  const variance = meanSquare - mean * mean;
  const varianceBetween = sums.reduce((total, sum) => total + (sum / count - mean) ** 2, 0) / width;
  return {
    shift: +(variance - varianceBetween <= TIGHT_SHARE * variance),
    origin: Float32Array.from(sums, (sum) => first + sum / count),
    scale: Math.fround(Math.sqrt(variance > 0 ? 2 / (width * variance) : 2)),
  };
}

/** Each row becomes [x, -|x|² / 2, 1], so that one matrix product gives the kernel's exponents. */
export function toPoints({ origin, scale }: Frame, { values }: Latents, room?: Float32Array): Latents {
  // A width that V8 holds as a float would make every index one, which is slower.
  const width = origin.length | 0;
  const length = (values.length / width) * (width + 2);
  const points = room?.subarray(0, length) ?? new Float32Array(length);
  for (let from = 0, to = 0; from < values.length; from += width, to += width + 2) {
    let square = 0;
    for (let column = 0; column < width; column++) {
      const value = (values[from + column] - origin[column]) * scale;
      points[to + column] = value;
      square += value * value;
    }
    points[to + width] = -square / 2;
    points[to + width + 1] = 1;
  }
  return { values: points, width: width + 2 };
}

/** Uploads up to ROWS_AT_ONCE rows at a call, through one buffer. Use each tensor before the next call. */
export function pointUploader(frame: Frame): (rows: Latents) => tf.Tensor2D {
  const room = new Float32Array(ROWS_AT_ONCE * (frame.origin.length + 2));
  return (rows) => toTensor(toPoints(frame, rows, room));
}

/** Points as the other side of the product: [y, 1, -|y|² / 2]. */
export function toCentres({ values, width }: Latents): tf.Tensor2D {
  const swapped = values.slice();
  for (let end = width; end <= values.length; end += width) {
    swapped[end - 1] = values[end - 2];
    swapped[end - 2] = 1;
  }
  return toTensor({ values: swapped, width });
}

export function kernelValues({ shift }: Frame, points: tf.Tensor2D, centres: tf.Tensor2D): tf.Tensor2D {
  const exponents = tf.matMul<tf.Tensor2D>(points, centres, false, true);
  return shift ? tf.expm1(exponents) : tf.exp(exponents);
}
