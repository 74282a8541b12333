import * as tf from '@tensorflow/tfjs-core';
import type { DetectorState, Latents } from './detector.js';
import { kernelValues, pointUploader, toCentres, toPoints, type Frame } from './rbf-kernel.js';
import { rowCount, splitRows } from './rows.js';
import { readEach, ROWS_AT_ONCE, toTensor } from './tensors.js';

const CENTRES_AT_ONCE = 256;

/** A weighted sum of kernels around some points, held on the backend. */
export class KernelSum {
  private readonly parts: { centres: tf.Tensor2D; weights: tf.Tensor2D }[];

  constructor(
    private readonly frame: Frame,
    points: Latents,
    weights: Float32Array,
  ) {
    const weightParts = splitRows({ values: weights, width: 1 }, CENTRES_AT_ONCE);
    this.parts = splitRows(points, CENTRES_AT_ONCE).map((part, at) => ({
      centres: toCentres(part),
      weights: toTensor(weightParts[at]),
    }));
  }

  at(points: tf.Tensor2D): tf.Tensor2D {
    return tf.addN(
      this.parts.map(({ centres, weights }) =>
        tf.tidy(() => tf.matMul<tf.Tensor2D>(kernelValues(this.frame, points, centres), weights)),
      ),
    );
  }

  [Symbol.dispose](): void {
    tf.dispose(this.parts);
  }
}

/** Either SVM scores a row by how far its sum of kernels falls short of `offset`. */
export function kernelState(frame: Frame, centres: Latents, weights: Float32Array, offset: number): DetectorState {
  return {
    origin: { shape: [frame.origin.length], values: frame.origin },
    scale: { shape: [1], values: Float32Array.of(frame.scale) },
    shift: { shape: [1], values: Float32Array.of(frame.shift) },
    centres: { shape: [weights.length, centres.width], values: centres.values },
    weights: { shape: [weights.length], values: weights },
    offset: { shape: [1], values: Float32Array.of(offset) },
  };
}

export async function scoreByKernels(state: DetectorState, latents: Latents): Promise<Float32Array> {
  const frame = { origin: state.origin.values, scale: state.scale.values[0], shift: state.shift.values[0] };
  const centres = toPoints(frame, { values: state.centres.values, width: frame.origin.length });
  using sum = new KernelSum(frame, centres, state.weights.values);
  const upload = pointUploader(frame);
  return await readEach(splitRows(latents, ROWS_AT_ONCE), rowCount(latents), (part) =>
    tf.sub(state.offset.values[0], sum.at(upload(part))),
  );
}
