import { takeTurn } from '../../engine/turn.js';
import { tradePairs } from './dual-weights.js';

// The dual of the one-class SVM (Schölkopf et al., 2001), scaled as in libsvm: minimise a'Ka / 2 over weights a
// from 0 to 1 that sum to nu x rows. Each round solves it for a few hundred rows with the others held, so the kernel
// is only ever asked for whole blocks.

/** The most that the gradients of two rows that could trade weight may differ at the end. It is libsvm's default. */
const TOLERANCE = 1e-3;
const WORKING_ROWS = 256;
/** A round stops at this share of the gap that it began with, since the rows outside it have moved on by then. */
const ROUND_GAP_SHARE = 0.1;
/** Far beyond what real fits take. It ends a search that rounding keeps just short of the tolerance. */
const MOST_ROUNDS = 2000;

/** A constant added to all of K leaves the optimum where it is. */
interface DualProblem {
  /** The weights to start from, which the solver changes in place. */
  readonly weights: Float64Array;
  /** K among these rows. */
  block(rows: Int32Array): Promise<Float32Array>;
  /** These columns of K, for all rows, times a vector. */
  product(columns: Int32Array, factors: Float32Array): Promise<Float32Array>;
}

/** The lowest gradient of a weight that can rise, and the highest of one that can fall. */
function gradientLimits(weights: Float64Array, gradient: Float64Array): [number, number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let row = 0; row < weights.length; row++) {
    if (weights[row] < 1 && gradient[row] < lowest) lowest = gradient[row];
    if (weights[row] > 0 && gradient[row] > highest) highest = gradient[row];
  }
  return [lowest, highest];
}

/** The rows that most want to rise and to fall, and the last round's undecided ones, which stop it zigzagging. */
function chooseRows(weights: Float64Array, gradient: Float64Array, previous: Int32Array): Int32Array {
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

async function addToGradient(
  problem: DualProblem,
  gradient: Float64Array,
  rows: Int32Array,
  changes: Float64Array,
): Promise<void> {
  const moved = rows.filter((_, at) => changes[at] !== 0);
  const product = await problem.product(moved, new Float32Array(changes.filter((change) => change !== 0)));
  for (let row = 0; row < gradient.length; row++) gradient[row] += product[row];
}

/** Leaves the optimum in `problem.weights`, and returns the gradient on the boundary. */
export async function solveDual(problem: DualProblem, signal: AbortSignal): Promise<number> {
  const { weights } = problem;
  const gradient = new Float64Array(weights.length);
  await addToGradient(
    problem,
    gradient,
    new Int32Array(weights.length).map((_, row) => row),
    weights,
  );
  let rows: Int32Array = new Int32Array();
  for (let round = 0; ; round++) {
    await takeTurn(signal);
    const [lowest, highest] = gradientLimits(weights, gradient);
    if (!(highest - lowest > TOLERANCE) || round === MOST_ROUNDS) {
      return lowest === Infinity ? highest : (lowest + highest) / 2;
    }
    rows = chooseRows(weights, gradient, rows);
    const [before, slopes] = [weights, gradient].map((all) => new Float64Array(rows).map((row) => all[row]));
    const after = before.slice();
    tradePairs(
      new Float64Array(await problem.block(rows)),
      after,
      slopes,
      Math.max(TOLERANCE / 2, ROUND_GAP_SHARE * (highest - lowest)),
    );
    rows.forEach((row, at) => (weights[row] = after[at]));
    await addToGradient(
      problem,
      gradient,
      rows,
      after.map((weight, at) => weight - before[at]),
    );
  }
}
