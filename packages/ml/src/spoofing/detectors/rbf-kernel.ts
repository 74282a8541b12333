import * as tf from '@tensorflow/tfjs-core';
import type { DetectorState, Latents } from './detector.js';

/** A block of ROWS_AT_ONCE x CENTRES_AT_ONCE kernel values stays in a core's cache. */
const ROWS_AT_ONCE = 1024;
const CENTRES_AT_ONCE = 256;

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

export function rowCount({ values, width }: Latents): number {
  return values.length / width;
}

export function pickRows({ values, width }: Latents, rows: ArrayLike<number>): Latents {
  const picked = new Float32Array(rows.length * width);
  for (let at = 0; at < rows.length; at++)
    picked.set(values.subarray(rows[at] * width, (rows[at] + 1) * width), at * width);
  return { values: picked, width };
}

export function splitRows({ values, width }: Latents, rows = ROWS_AT_ONCE): Latents[] {
  return Array.from({ length: Math.ceil(values.length / width / rows) }, (_, part) => ({
    values: values.subarray(part * rows * width, (part + 1) * rows * width),
    width,
  }));
}

export function toTensor(rows: Latents): tf.Tensor2D {
  return tf.tensor2d(rows.values, [rowCount(rows), rows.width]);
}

export async function read(compute: () => tf.Tensor): Promise<Float32Array> {
  const tensor = tf.tidy(compute);
  try {
    return await tensor.data<'float32'>();
  } finally {
    tensor.dispose();
  }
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

/** A weighted sum of kernels around some points, held on the backend. */
export class KernelSum {
  private readonly parts: { centres: tf.Tensor2D; weights: tf.Tensor2D }[];

  constructor(points: Latents, weights: Float32Array) {
    const weightParts = splitRows({ values: weights, width: 1 }, CENTRES_AT_ONCE);
    this.parts = splitRows(points, CENTRES_AT_ONCE).map((part, at) => ({
      centres: toCentres(part),
      weights: toTensor(weightParts[at]),
    }));
  }

  at(points: tf.Tensor2D): tf.Tensor2D {
    return tf.addN(
      this.parts.map(({ centres, weights }) =>
        tf.tidy(() => tf.matMul<tf.Tensor2D>(kernelLessOne(points, centres), weights)),
      ),
    );
  }

  [Symbol.dispose](): void {
    tf.dispose(this.parts);
  }
}

export function kernelState(frame: Frame, centres: Latents, weights: Float32Array, offset: number): DetectorState {
  return {
    origin: { shape: [frame.origin.length], values: frame.origin },
    scale: { shape: [1], values: Float32Array.of(frame.scale) },
    centres: { shape: [weights.length, centres.width], values: centres.values },
    weights: { shape: [weights.length], values: weights },
    offset: { shape: [1], values: Float32Array.of(offset) },
  };
}

export async function scoreByKernels(state: DetectorState, latents: Latents): Promise<Float32Array> {
  const frame = { origin: state.origin.values, scale: state.scale.values[0] };
  using sum = new KernelSum(
    toPoints(frame, { values: state.centres.values, width: latents.width }),
    state.weights.values,
  );
  const scores = new Float32Array(rowCount(latents));
  let row = 0;
  for (const part of splitRows(latents)) {
    for (const value of await read(() => sum.at(toTensor(toPoints(frame, part)))))
      scores[row++] = state.offset.values[0] - value;
  }
  return scores;
}
