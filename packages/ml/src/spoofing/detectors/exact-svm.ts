import * as tf from '@tensorflow/tfjs-core';
import type { Detector } from './detector.js';
import { weighLowest } from './dual-weights.js';
import { kernelState, KernelSum, scoreByKernels } from './kernel-sum.js';
import { solveDual } from './one-class-dual.js';
import { fitFrame, kernelValues, toCentres, toPoints } from './rbf-kernel.js';
import { pickRows, rowCount, splitRows } from './rows.js';
import { read, readEach, ROWS_AT_ONCE, toTensor } from './tensors.js';

/** Its score is the negative of scikit-learn's `OneClassSVM.decision_function`. */
export const detector: Detector = {
  async fit(normal, { nu, signal }) {
    const count = rowCount(normal);
    const frame = fitFrame(normal);
    const points = toPoints(frame, normal);
    // The rows furthest from the mean are a good guess at the support vectors.
    const nearness = new Float32Array(count).map((_, row) => points.values[row * points.width + normal.width]);
    const weights = new Float64Array(weighLowest(nearness, nu));
    const parts = splitRows(points, ROWS_AT_ONCE).map(toTensor);
    try {
      const offset = await solveDual(
        {
          weights,
          block(rows) {
            const picked = pickRows(points, rows);
            return read(() => kernelValues(frame, toTensor(picked), toCentres(picked)));
          },
          async product(columns, factors) {
            using sum = new KernelSum(frame, pickRows(points, columns), factors);
            return await readEach(parts, count, (part) => sum.at(part), signal);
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
