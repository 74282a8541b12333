import { Random } from '@lobscope/market/random';
import { scoreConfusion, sumConfusions, type Confusion } from '../metrics/classification.js';
import type { PriceRunResult } from '../price/types.js';
import { byMetric, unsampled, type ByMetric } from './results.js';
import type { Sampled } from './sampled.js';

export const DRAWS = 1000;
export const MIN_SLICES = 10;

type Slicing = Pick<PriceRunResult, 'slicing' | 'slices'>;

/** How often each draw picks each item: `counts[item][draw]`. */
export type Picks = readonly Uint16Array[];

/** Every caller gets the same random numbers, so lists of one length get the same picks, and others nearly so. */
function pickAmong(count: number, kind: string): Picks {
  const counts = Array.from({ length: count }, () => new Uint16Array(DRAWS));
  for (let pick = 0; pick < count; pick++) {
    const random = new Random('bootstrap', kind, pick);
    for (let draw = 0; draw < DRAWS; draw++) counts[Math.floor(random.uniform() * count)][draw]++;
  }
  return counts;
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
    return slices.map(({ day }) => picks[this.days.indexOf(day)]);
  }

  private among(count: number, kind: string): Picks {
    const key = `${count} ${kind}`;
    const picks = this.picks.get(key) ?? pickAmong(count, kind);
    this.picks.set(key, picks);
    return picks;
  }
}

/** Sums `confusions[seed][slice]`, as they are and as each draw picks them. */
export function sampleConfusion(
  confusions: readonly Confusion[][],
  seeds: Picks,
  slices: Picks | undefined,
): Sampled[][] {
  const total = sumConfusions(confusions.flat());
  if (!slices) return unsampled(total);
  return total.map((row, actual) =>
    row.map((value, predicted) => {
      const draws = new Float64Array(DRAWS);
      for (const [seed, ofSeed] of confusions.entries()) {
        for (const [slice, confusion] of ofSeed.entries()) {
          const [count, seedPicks, slicePicks] = [confusion[actual][predicted], seeds[seed], slices[slice]];
          for (let draw = 0; draw < DRAWS; draw++) draws[draw] += count * seedPicks[draw] * slicePicks[draw];
        }
      }
      return { value, draws };
    }),
  );
}

export function sampleScores(confusion: Sampled[][]): ByMetric<Sampled> {
  const scores = scoreConfusion(confusion.map((row) => row.map(({ value }) => value)));
  if (!confusion[0][0].draws) return byMetric((metric) => ({ value: scores[metric] }));
  const drawn = Array.from({ length: DRAWS }, (_, draw) =>
    scoreConfusion(confusion.map((row) => row.map(({ draws }) => draws![draw]))),
  );
  return byMetric((metric) => ({ value: scores[metric], draws: Float64Array.from(drawn, (each) => each[metric]) }));
}
