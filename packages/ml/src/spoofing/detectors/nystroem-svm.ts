import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Detector, Latents } from './detector.js';
import { kernelState, scoreByKernels } from './kernel-sum.js';
import { solveDual, startingWeights } from './one-class-dual.js';
import { fitFrame, kernelLessOne, toCentres, toPoints } from './rbf-kernel.js';
import { checkFittable, pickRows, rowCount, sampleRows, splitRows } from './rows.js';
import { read, readEach, ROWS_AT_ONCE, toTensor } from './tensors.js';

const COMPONENTS = 100;
// Both are shares of the landmarks' spread: how far their kernel values lie below one, on average.
const ROUNDING_EIGENVALUE = 1e-5;
const TOLERANCE_A_WEIGHT = 1e-4;
/** The floor of an eigendecomposition in 64 bits. */
const LEAST_EIGENVALUE = 1e-12;

/** Takes kernel values at the landmarks to features. Directions that hold only rounding errors are left out. */
function whitening(kernel: Matrix, spread: number): Matrix {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(kernel, { assumeSymmetric: true });
  const floor = Math.max(ROUNDING_EIGENVALUE * spread, LEAST_EIGENVALUE);
  return eigenvectorMatrix.mulRowVector(realEigenvalues.map((value) => (value > floor ? value ** -0.5 : 0)));
}

function addRows(sum: Float64Array, { values, width }: Latents, rows: Int32Array, factors: Float32Array): Float64Array {
  for (let at = 0; at < rows.length; at++) {
    const [start, factor] = [rows[at] * width, factors[at]];
    for (let column = 0; column < width; column++) sum[column] += factor * values[start + column];
  }
  return sum;
}

/** The linear one-class SVM on rows that are each `shared` plus a row of `features`. The offset leaves `shared` out. */
async function fitLinear(
  features: Latents,
  shared: number[],
  nu: number,
  spread: number,
  signal: AbortSignal,
): Promise<{ plane: Float64Array; offset: number }> {
  const { width } = features;
  const count = rowCount(features);
  const all = toTensor(features);
  const along = (direction: Float64Array): Promise<Float32Array> =>
    read(() => tf.matMul(all, toTensor({ values: new Float32Array(direction), width: 1 })));
  try {
    const plane = Float64Array.from(shared, (value) => value * nu * count);
    const gradient = await along(plane);
    const offset = await solveDual(
      {
        weights: startingWeights(gradient, nu),
        gradient: new Float64Array(gradient),
        tolerance: TOLERANCE_A_WEIGHT * spread * nu * count,
        block: (rows) =>
          read(() => {
            const picked = toTensor(pickRows(features, rows));
            return tf.matMul(picked, picked, false, true);
          }),
        product(columns, factors) {
          const change = addRows(new Float64Array(width), features, columns, factors);
          change.forEach((value, column) => (plane[column] += value));
          return along(change);
        },
      },
      signal,
    );
    return { plane, offset };
  } finally {
    all.dispose();
  }
}

/**
 * scikit-learn's `Nystroem` with the exact SVM's gamma, then the optimum that its `SGDOneClassSVM` approaches. The
 * two steps fold into one weight for each landmark.
 */
export const detector: Detector = {
  async fit(normal, { nu, seed, signal }) {
    checkFittable(normal);
    const frame = fitFrame(normal);
    const landmarks = pickRows(normal, sampleRows(normal, COMPONENTS, new Random(seed, 'landmarks')));
    const width = rowCount(landmarks);
    const points = toPoints(frame, landmarks);
    const kernelAt = (rows: Latents): tf.Tensor2D => kernelLessOne(toTensor(toPoints(frame, rows)), toCentres(points));

    const among = Matrix.from1DArray(width, width, await read(() => kernelAt(landmarks)));
    const spread = Math.abs(among.mean());
    const toFeatures = whitening(among.add(1), spread);
    const factors = { values: new Float32Array(toFeatures.to1DArray()), width };
    const values = await readEach(
      splitRows(normal, ROWS_AT_ONCE),
      rowCount(normal) * width,
      (part) => tf.matMul(kernelAt(part), toTensor(factors)),
      signal,
    );
    const { plane, offset } = await fitLinear({ values, width }, toFeatures.sum('column'), nu, spread, signal);
    const weights = toFeatures.mmul(Matrix.columnVector(plane)).to1DArray();
    return kernelState(frame, landmarks, new Float32Array(weights), offset);
  },
  score: scoreByKernels,
};
