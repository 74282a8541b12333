import * as tf from '@tensorflow/tfjs-core';
import type { Latents } from './detector.js';
import { toTensor } from './tensors.js';

/**
 * Rows moved to `origin` and multiplied by `scale` have the kernel exp(-|x - y|² / 2). Moving them first keeps the
 * distances of a tight cluster from cancelling in 32 bits.
 */
export interface Frame {
  readonly origin: Float32Array;
  readonly scale: number;
}

/** Gamma is 1 / (width x variance of all entries), and 1 where all entries are equal. */
export function fitFrame({ values, width }: Latents): Frame {
  const count = values.length / width;
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  for (let start = 0; start < values.length; start += width) {
    for (let column = 0; column < width; column++) {
      const value = values[start + column] - values[0];
      sums[column] += value;
      squares[column] += value * value;
    }
  }
  const [mean, meanSquare] = [sums, squares].map((each) => each.reduce((sum, value) => sum + value) / values.length);
  const variance = meanSquare - mean * mean;
  return {
    origin: Float32Array.from(sums, (sum) => values[0] + sum / count),
    scale: Math.fround(Math.sqrt(variance > 0 ? 2 / (width * variance) : 2)),
  };
}

/** Each row becomes [x, -|x|² / 2, 1], so that one matrix product gives the kernel's exponents. */
export function toPoints({ origin, scale }: Frame, { values, width }: Latents): Latents {
  const points = new Float32Array((values.length / width) * (width + 2));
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

/** Points as the other side of the product: [y, 1, -|y|² / 2]. */
export function toCentres({ values, width }: Latents): tf.Tensor2D {
  const swapped = values.slice();
  for (let end = width; end <= values.length; end += width) {
    swapped[end - 1] = values[end - 2];
    swapped[end - 2] = 1;
  }
  return toTensor({ values: swapped, width });
}

/** The kernel less one, which keeps its digits where points are close. A one-class SVM ignores the constant. */
export function kernelLessOne(points: tf.Tensor2D, centres: tf.Tensor2D): tf.Tensor2D {
  return tf.expm1(tf.matMul(points, centres, false, true));
}
