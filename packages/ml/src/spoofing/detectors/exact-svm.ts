import * as tf from '@tensorflow/tfjs-core';
import { takeTurn } from '../../engine/turn.js';
import type { Detector } from './detector.js';
import { solveDual, startingWeights } from './one-class-dual.js';
import {
  fitFrame,
  kernelLessOne,
  kernelState,
  KernelSum,
  pickRows,
  read,
  rowCount,
  scoreByKernels,
  splitRows,
  toCentres,
  toPoints,
  toTensor,
} from './rbf-kernel.js';

/** libsvm's default. */
const TOLERANCE = 1e-3;

/** Its score is the negative of scikit-learn's `OneClassSVM.decision_function`. */
export const detector: Detector = {
  async fit(normal, { nu, signal }) {
    const count = rowCount(normal);
    const frame = fitFrame(normal);
    const points = toPoints(frame, normal);
    // The rows furthest from the mean are a good guess at the support vectors.
    const nearness = new Float32Array(count).map((_, row) => points.values[row * points.width + normal.width]);
    const weights = startingWeights(nearness, nu);
    const parts = splitRows(points).map(toTensor);
    try {
      const offset = await solveDual(
        {
          weights,
          gradient: new Float64Array(count),
          tolerance: TOLERANCE,
          block(rows) {
            const picked = pickRows(points, rows);
            return read(() => kernelLessOne(toTensor(picked), toCentres(picked)));
          },
          async product(columns, factors) {
            using sum = new KernelSum(pickRows(points, columns), factors);
            const product = new Float32Array(count);
            for (const [at, part] of parts.entries()) {
              product.set(await read(() => sum.at(part)), at * parts[0].shape[0]);
              await takeTurn(signal);
            }
            return product;
          },
        },
        signal,
      );
      const support = [...weights.keys()].filter((row) => weights[row] > 0);
      return kernelState(
        frame,
        pickRows(normal, support),
        Float32Array.from(support, (row) => weights[row]),
        offset,
      );
    } finally {
      tf.dispose(parts);
    }
  },
  score: scoreByKernels,
};
