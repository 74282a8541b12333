import { Random } from '@lobscope/market/random';
import { scoreConfusion, type Confusion } from '../metrics/classification.js';
import type { PriceRunResult } from '../price/types.js';
import { byMetric, type ByMetric } from './results.js';
import { sum, type Sampled } from './sampled.js';

export const DRAWS = 1000;
export const MIN_SLICES = 10;

/** Working space for `sampleSum`, which a large report calls many thousand times. */
const OF_ONE_SEED = new Float64Array(DRAWS);

type Slicing = Pick<PriceRunResult, 'slicing'> & { readonly slices: readonly { readonly day: string }[] };

/** How often each draw picks each item: `counts[item][draw]`. */
export type Picks = readonly Float64Array[];

/** Every caller gets the same random numbers, so lists of one length get the same picks, and others nearly so. */
function pickAmong(count: number, kind: string): Picks {
  const counts = Array.from({ length: count }, () => new Float64Array(DRAWS));
  for (let pick = 0; pick < count; pick++) {
    const random = new Random('bootstrap', kind, pick);
    for (let draw = 0; draw < DRAWS; draw++) counts[Math.floor(random.uniform() * count)][draw]++;
  }
  return counts;
}

/**
 * Where stocks were tested on different dates, a rare draw picks none of one stock's days. It would score an F1 of 0 and
 * a log loss of 0 / 0, so it takes each of those days once instead.
 */
function neverEmpty(picks: Picks): Picks {
  const empty: number[] = [];
  for (let draw = 0; draw < DRAWS; draw++) if (picks.every((counts) => counts[draw] === 0)) empty.push(draw);
  return empty.length === 0
    ? picks
    : picks.map((counts) => counts.map((count, draw) => (empty.includes(draw) ? 1 : count)));
}

/** The picks of one experiment, shared by all of its models, stocks and horizons. */
export class Resampler {
  private readonly picks = new Map<string, Picks>();
  private readonly days: string[];

  constructor(runs: readonly Slicing[]) {
    const days = runs.flatMap(({ slicing, slices }) => (slicing === 'days' ? slices.map(({ day }) => day) : []));
    this.days = [...new Set(days)].sort();
  }

  seeds(count: number): Picks {
    return this.among(count, 'seeds');
  }

  /** Nothing, where there are too few. */
  slices({ slicing, slices }: Slicing): Picks | undefined {
    if (slices.length < MIN_SLICES) return undefined;
    if (slicing === 'blocks') return this.among(slices.length, 'blocks');
    const picks = this.among(this.days.length, 'days');
    return neverEmpty(slices.map(({ day }) => picks[this.days.indexOf(day)]));
  }

  private among(count: number, kind: string): Picks {
    const key = `${count} ${kind}`;
    const picks = this.picks.get(key) ?? pickAmong(count, kind);
    this.picks.set(key, picks);
    return picks;
  }
}

/** Adds each count times its picks to `sums`. Four at a pass, since reading and writing the sums is most of the cost. */
function addPicked(sums: Float64Array, counts: readonly number[], picks: Picks): void {
  for (let first = 0; first < counts.length; first += 4) {
    const [a, b = 0, c = 0, d = 0] = counts.slice(first, first + 4);
    if (a + b + c + d === 0) continue;
    const [ofA, ofB = ofA, ofC = ofA, ofD = ofA] = picks.slice(first, first + 4);
    for (let draw = 0; draw < DRAWS; draw++)
      sums[draw] += a * ofA[draw] + b * ofB[draw] + c * ofC[draw] + d * ofD[draw];
  }
}

/** Sums `amounts[seed][slice]`, of which none is negative, as they are and as each draw picks them. */
export function sampleSum(amounts: readonly number[][], seeds: Picks, slices: Picks | undefined): Sampled {
  let value = 0;
  for (const ofSeed of amounts) for (const amount of ofSeed) value += amount;
  if (!slices) return { value };
  const draws = new Float64Array(DRAWS);
  for (const [seed, ofSeed] of amounts.entries()) {
    addPicked(OF_ONE_SEED.fill(0), ofSeed, slices);
    const seedPicks = seeds[seed];
    for (let draw = 0; draw < DRAWS; draw++) draws[draw] += OF_ONE_SEED[draw] * seedPicks[draw];
  }
  return { value, draws };
}

/** `sampleSum` of each cell of `confusions[seed][slice]`. */
export function sampleConfusion(
  confusions: readonly Confusion[][],
  seeds: Picks,
  slices: Picks | undefined,
): Sampled[][] {
  return confusions[0][0].map((row, actual) =>
    row.map((_, predicted) => {
      const counts = confusions.map((ofSeed) => ofSeed.map((confusion) => confusion[actual][predicted]));
      return sampleSum(counts, seeds, slices);
    }),
  );
}

/** Every draw is scored as `scoreConfusion` would score it, a class at a time. */
export function sampleScores(confusion: Sampled[][]): ByMetric<Sampled> {
  const scores = scoreConfusion(confusion.map((row) => row.map(({ value }) => value)));
  if (!confusion[0][0].draws) return byMetric((metric) => ({ value: scores[metric] }));
  const drawn = byMetric(() => new Float64Array(DRAWS));
  const { precision, recall, f1 } = drawn;
  for (const [index, row] of confusion.entries()) {
    const [hits, actual, predicted] = [row[index], sum(row), sum(confusion.map((each) => each[index]))].map(
      ({ draws }) => draws!,
    );
    for (let draw = 0; draw < DRAWS; draw++) {
      if (hits[draw] === 0) continue;
      precision[draw] += hits[draw] / predicted[draw];
      recall[draw] += hits[draw] / actual[draw];
      f1[draw] += (2 * hits[draw]) / (actual[draw] + predicted[draw]);
    }
  }
  const classes = confusion.length;
  for (const sums of [precision, recall, f1]) for (let draw = 0; draw < DRAWS; draw++) sums[draw] /= classes;
  return byMetric((metric) => ({ value: scores[metric], draws: drawn[metric] }));
}
