import quickselect from 'quickselect';

const MOST_STEPS = 5000;
/** Equal rows have no curvature between them. */
const LEAST_CURVATURE = 1e-12;

/** The highest rank among the share `nu` of the rows that rank lowest. */
export function rankLimit(ranks: Float32Array, nu: number): number {
  const [order, last] = [ranks.slice(), Math.ceil(nu * ranks.length) - 1];
  quickselect(order as unknown as number[], last);
  return order[last];
}

function markBelow(ranks: Float32Array, limit: number, marks: Float32Array): number {
  let count = 0;
  for (let row = 0; row < ranks.length; row++) count += marks[row] = +(ranks[row] < limit);
  return count;
}

/** Weights of one on the share `nu` of the rows that rank lowest. They sum to nu x rows, so one may be a fraction. */
export function weighLowest(ranks: Float32Array, nu: number): Float32Array {
  const weights = new Float32Array(ranks.length);
  const limit = rankLimit(ranks, nu);
  let left = nu * ranks.length - markBelow(ranks, limit, weights);
  for (let row = ranks.indexOf(limit); row >= 0 && left > 0; row = ranks.indexOf(limit, row + 1)) {
    left -= weights[row] = Math.min(1, left);
  }
  return weights;
}

/**
 * Lowers a'Ka / 2 over weights from 0 to 1 with a fixed sum, by trading between pairs that are chosen by second-order
 * gain (Fan, Chen and Lin, 2005). It changes `weights` and `gradient` in place.
 */
export function tradePairs(
  kernel: Float64Array,
  weights: Float64Array,
  gradient: Float64Array,
  tolerance: number,
): void {
  const size = weights.length;
  const diagonal = weights.map((_, row) => kernel[row * size + row]);
  let [rising, falling, amount] = [0, 0, 0];
  for (let step = 0; step < MOST_STEPS; step++) {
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
