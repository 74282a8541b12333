import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { takeTurn } from '../../engine/turn.js';
import type { Detector, DetectorOptions } from './detector.js';
import { rankLimit, tradePairs, weighLowest } from './dual-weights.js';
import { kernelState, scoreByKernels } from './kernel-sum.js';
import { fitFrame, kernelValues, pointUploader, toCentres, toPoints } from './rbf-kernel.js';
import { pickRows, sampleRows, splitRows } from './rows.js';
import { read, ROWS_AT_ONCE, toTensor } from './tensors.js';

// With features whitened by the landmarks' kernel L, the linear one-class SVM's plane is the shortest mean of any
// share nu of the rows. Each round adds the mean of the rows that now score lowest, and finds the shortest blend of
// the means so far (Wolfe, 1976). Features are never formed: two rows' product is k' L⁻¹ k of their kernel values.

const COMPONENTS = 100;
const MOST_ROUNDS = 100;
// Both are shares of the landmarks' spread: how far their kernel values lie below one, on average.
const RIDGE = 1e-5;
const TOLERANCE = 1e-4;
/** Below this, rounding in 64 bits outweighs the ridge. */
const LEAST_SPREAD = 1e-7;

/** Landmarks may repeat or crowd together, so a ridge is added that outweighs the kernel's rounding errors. */
function factorise(among: Float32Array, shift: number, ridge: number): CholeskyDecomposition {
  const size = Math.sqrt(among.length);
  const kernel = Matrix.eye(size, size, 1 + ridge);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < row; column++) {
      const value = among[row * size + column] + shift;
      kernel.set(row, column, value).set(column, row, value);
    }
  }
  const factors = new CholeskyDecomposition(kernel);
  return factors.isPositiveDefinite() || !(ridge < 1) ? factors : factorise(among, shift, 10 * ridge);
}

function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}

/** `kernel` has each row's values at the landmarks, and `among` the landmarks' own. Both are less `shift`. */
async function fitPlane(
  kernel: tf.Tensor2D,
  among: Float32Array,
  shift: number,
  { nu, signal }: DetectorOptions,
): Promise<{ weights: Float32Array; offset: number }> {
  const [count, width] = kernel.shape;
  const spread = Math.max(1 - shift - among.reduce((sum, value) => sum + value) / among.length, LEAST_SPREAD);
  const factors = factorise(among, shift, RIDGE * spread);
  const planes: number[][] = [];
  const products: number[][] = [];
  let blend = new Float64Array();
  let weights = new Float32Array(width).fill(1);

  for (let round = 0; ; round++) {
    await takeTurn(signal);
    const ranks = await read(() => tf.matMul(kernel, toTensor({ values: weights, width: 1 })));
    const sums = await read(() => tf.matMul(toTensor({ values: weighLowest(ranks, nu), width: count }), kernel));
    const mean = Array.from(sums, (sum) => sum / (nu * count) + shift);
    planes.push(factors.solve(Matrix.columnVector(mean)).to1DArray());
    const latest = planes.map((plane) => dot(plane, mean));
    products.forEach((row, at) => row.push(latest[at]));
    products.push(latest);

    blend = Float64Array.of(...blend, round === 0 ? 1 : 0);
    const gradient = Float64Array.from(products, (row) => dot(row, blend));
    const gap = dot(gradient, blend) - gradient[round];
    if ((round > 0 && gap < TOLERANCE * spread) || round === MOST_ROUNDS)
      return { weights, offset: rankLimit(ranks, nu) };
    tradePairs(new Float64Array(products.flat()), blend, gradient, gap / 10 + (TOLERANCE * spread) / 2);
    weights = weights.map((_, column) => planes.reduce((sum, plane, at) => sum + blend[at] * plane[column], 0));
  }
}

/**
 * scikit-learn's `Nystroem` with the exact SVM's gamma, then the optimum that its `SGDOneClassSVM` approaches. The
 * two steps fold into one weight for each landmark.
 */
export const detector: Detector = {
  async fit(normal, options) {
    const frame = fitFrame(normal);
    const landmarks = pickRows(normal, sampleRows(normal, COMPONENTS, new Random(options.seed, 'landmarks')));
    const upload = pointUploader(frame);
    const centres = toCentres(toPoints(frame, landmarks));
    const held = [centres];
    try {
      const among = await read(() => kernelValues(frame, upload(landmarks), centres));
      for (const part of splitRows(normal, ROWS_AT_ONCE)) {
        held.push(tf.tidy(() => kernelValues(frame, upload(part), centres)));
        await takeTurn(options.signal);
      }
      const kernel = tf.concat(held.slice(1));
      tf.dispose(held.splice(1, Infinity, kernel));
      const { weights, offset } = await fitPlane(kernel, among, frame.shift, options);
      return kernelState(frame, landmarks, weights, offset);
    } finally {
      tf.dispose(held);
    }
  },
  score: scoreByKernels,
};
