import { takeTurn } from '../../engine/turn.js';

// The dual of the one-class SVM (Schölkopf et al., 2001), scaled as in libsvm: minimise a'Ka / 2 over weights a
// from 0 to 1 that sum to nu x rows. Each round solves it for a few hundred rows with the others held, so the kernel
// is only ever asked for whole blocks.

const WORKING_ROWS = 256;
/** A round stops at this share of the gap that it began with, since the rows outside it have moved on by then. */
const ROUND_GAP_SHARE = 0.1;
const MOST_STEPS_A_ROUND = 20 * WORKING_ROWS;
/** Far beyond what real fits take. It ends a search that rounding keeps just short of the tolerance. */
const MOST_ROUNDS = 2000;
/** Equal rows have no curvature between them. */
const LEAST_CURVATURE = 1e-12;

/** A constant may be added to all of K, and another to the whole gradient. */
export interface DualProblem {
  /** The weights to start from, which the solver changes in place. */
  readonly weights: Float64Array;
  /** The gradient at zero weights, also changed in place. */
  readonly gradient: Float64Array;
  /** The largest gain in gradient that may be left between two rows that could trade weight. */
  readonly tolerance: number;
  /** K among these rows. */
  block(rows: Int32Array): Promise<Float32Array>;
  /** These columns of K, for all rows, times a vector. */
  product(columns: Int32Array, factors: Float32Array): Promise<Float32Array>;
}

/** Full weight on the share `nu` of the rows that rank lowest. */
export function startingWeights(ranks: Float32Array, nu: number): Float64Array {
  const weights = new Float64Array(ranks.length);
  const limit = ranks.toSorted()[Math.ceil(nu * ranks.length) - 1];
  let left = nu * ranks.length;
  for (let row = 0; row < ranks.length; row++) if (ranks[row] < limit) left -= weights[row] = 1;
  for (let row = 0; row < ranks.length; row++) if (ranks[row] === limit) left -= weights[row] = Math.min(1, left);
  return weights;
}

/** The lowest gradient of a weight that can rise, and the highest of one that can fall. */
function gradientLimits({ weights, gradient }: DualProblem): [number, number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let row = 0; row < weights.length; row++) {
    if (weights[row] < 1 && gradient[row] < lowest) lowest = gradient[row];
    if (weights[row] > 0 && gradient[row] > highest) highest = gradient[row];
  }
  return [lowest, highest];
}

/** The rows that most want to rise and to fall, and the last round's undecided ones, which stop it zigzagging. */
function chooseRows({ weights, gradient }: DualProblem, previous: Int32Array): Int32Array {
  const chosen = new Set(previous.filter((row) => weights[row] > 0 && weights[row] < 1).slice(-WORKING_ROWS / 2));
  const each = (WORKING_ROWS - chosen.size) >> 1;
  for (const [sign, bound] of [
    [1, 1],
    [-1, 0],
  ]) {
    let best: number[] = [];
    let limit = Infinity;
    const trim = (): number[] => best.sort((a, b) => sign * (gradient[a] - gradient[b])).slice(0, each);
    for (let row = 0; row < weights.length; row++) {
      if (sign * gradient[row] >= limit || weights[row] === bound) continue;
      if (best.push(row) < 2 * each) continue;
      best = trim();
      limit = sign * gradient[best[each - 1]];
    }
    for (const row of trim()) chosen.add(row);
  }
  return Int32Array.from(chosen);
}

/** Trades weight between pairs, chosen by second-order gain (Fan, Chen and Lin, 2005). */
function tradePairs(kernel: Float32Array, weights: Float64Array, gradient: Float64Array, tolerance: number): void {
  const size = weights.length;
  const diagonal = weights.map((_, row) => kernel[row * size + row]);
  let [rising, falling, amount] = [0, 0, 0];
  for (let step = 0; step < MOST_STEPS_A_ROUND; step++) {
    const [risen, fallen] = [rising * size, falling * size];
    let lowest = Infinity;
    for (let row = 0; row < size; row++) {
      const value = (gradient[row] += amount * (kernel[risen + row] - kernel[fallen + row]));
      if (value < lowest && weights[row] < 1) {
        lowest = value;
        rising = row;
      }
    }
    let [gap, bestGain] = [0, 0];
    for (let row = 0; row < size; row++) {
      const slope = gradient[row] - lowest;
      if (slope <= 0 || weights[row] === 0) continue;
      if (slope > gap) gap = slope;
      const curvature = Math.max(diagonal[rising] + diagonal[row] - 2 * kernel[rising * size + row], LEAST_CURVATURE);
      if (slope * slope > bestGain * curvature) {
        amount = slope / curvature;
        bestGain = slope * amount;
        falling = row;
      }
    }
    if (gap < tolerance) return;
    const room = 1 - weights[rising];
    amount = Math.min(amount, room, weights[falling]);
    weights[rising] = amount === room ? 1 : weights[rising] + amount;
    weights[falling] -= amount;
  }
}

async function addToGradient(problem: DualProblem, rows: Int32Array, changes: Float64Array): Promise<void> {
  const { gradient } = problem;
  const moved = rows.filter((_, at) => changes[at] !== 0);
  const product = await problem.product(moved, new Float32Array(changes.filter((change) => change !== 0)));
  for (let row = 0; row < gradient.length; row++) gradient[row] += product[row];
}

/** Leaves the optimum in `problem.weights`, and returns the gradient on the boundary. */
export async function solveDual(problem: DualProblem, signal: AbortSignal): Promise<number> {
  const { weights, gradient, tolerance } = problem;
  await addToGradient(
    problem,
    new Int32Array(weights.length).map((_, row) => row),
    weights,
  );
  let rows: Int32Array = new Int32Array();
  for (let round = 0; ; round++) {
    await takeTurn(signal);
    const [lowest, highest] = gradientLimits(problem);
    if (!(highest - lowest > tolerance) || round === MOST_ROUNDS) {
      return lowest === Infinity ? highest : (lowest + highest) / 2;
    }
    rows = chooseRows(problem, rows);
    const [before, slopes] = [weights, gradient].map((all) => new Float64Array(rows).map((row) => all[row]));
    const after = before.slice();
    tradePairs(await problem.block(rows), after, slopes, Math.max(tolerance / 2, ROUND_GAP_SHARE * (highest - lowest)));
    rows.forEach((row, at) => (weights[row] = after[at]));
    await addToGradient(
      problem,
      rows,
      after.map((weight, at) => weight - before[at]),
    );
  }
}
