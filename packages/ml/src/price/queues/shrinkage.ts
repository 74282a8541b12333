/** The effects that are thought possible, in standard deviations of the outcome. */
const EFFECTS = Float64Array.from({ length: 121 }, (_, at) => (at - 60) / 40);
const NO_EFFECT = 60;
/** So many more brokers are imagined to have no effect, which makes chance less likely to pass for one. */
const IMAGINED_BROKERS = 10;
const ROUNDS = 150;

interface Measurement {
  readonly value: number;
  readonly variance: number;
}

function likelihoods({ value, variance }: Measurement): Float64Array {
  const exponents = EFFECTS.map((effect) => -((value - effect) ** 2) / (2 * variance));
  const top = Math.max(...exponents);
  return exponents.map((exponent) => Math.exp(exponent - top));
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** The shares of EFFECTS that make the measurements likeliest, by expectation maximisation. */
function fitShares(measured: readonly Float64Array[]): Float64Array {
  let shares = new Float64Array(EFFECTS.length).fill(1 / EFFECTS.length);
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(EFFECTS.length);
    counts[NO_EFFECT] = IMAGINED_BROKERS;
    for (const likelihood of measured) {
      const total = dot(shares, likelihood);
      for (let at = 0; at < counts.length; at++) counts[at] += (shares[at] * likelihood[at]) / total;
    }
    shares = counts.map((count) => count / (measured.length + IMAGINED_BROKERS));
  }
  return shares;
}

/**
 * Empirical Bayes: each broker's expected effect, given its own measurement and how effects are spread over all the
 * brokers, less the median effect. Where brokers differ by no more than chance explains, all come out near zero.
 */
export function shrink(measurements: readonly Measurement[]): number[] {
  const measured = measurements.map(likelihoods);
  const shares = fitShares(measured);
  let reached = 0;
  const median = EFFECTS[shares.findIndex((share) => (reached += share) >= 0.5)];
  const weighted = shares.map((share, at) => share * EFFECTS[at]);
  return measured.map((likelihood) => dot(weighted, likelihood) / dot(shares, likelihood) - median);
}
