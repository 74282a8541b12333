import { average } from '@lobscope/market/arithmetic';
import quickselect from 'quickselect';

/** A figure, and the same figure in each bootstrap draw. Draws with one index belong together, so they can be paired. */
export interface Sampled {
  readonly value: number;
  /** Absent where there is too little data to resample. */
  readonly draws?: Float64Array;
}

/** A figure with its 95% interval. The value is null where it would divide by zero. */
export interface Estimate {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

// A report of 1,000 runs combines some ten million draws, so each of these has a plain loop of its own.

export function sum(figures: readonly Sampled[]): Sampled {
  const value = figures.reduce((total, figure) => total + figure.value, 0);
  if (!figures[0]?.draws || !figures.every(({ draws }) => draws)) return { value };
  const draws = new Float64Array(figures[0].draws.length);
  for (const figure of figures) {
    const added = figure.draws!;
    for (let draw = 0; draw < draws.length; draw++) draws[draw] += added[draw];
  }
  return { value, draws };
}

export function mean(figures: readonly Sampled[]): Sampled {
  if (figures.length === 1) return figures[0];
  const { value, draws } = sum(figures);
  if (draws) for (let draw = 0; draw < draws.length; draw++) draws[draw] /= figures.length;
  return { value: value / figures.length, draws };
}

export function difference(a: Sampled, { value, draws: others }: Sampled): Sampled {
  const draws = others && a.draws?.slice();
  if (draws) for (let draw = 0; draw < draws.length; draw++) draws[draw] -= others[draw];
  return { value: a.value - value, draws };
}

export function ratio(a: Sampled, { value, draws: others }: Sampled): Sampled {
  const draws = others && a.draws?.slice();
  if (draws) for (let draw = 0; draw < draws.length; draw++) draws[draw] /= others[draw];
  return { value: a.value / value, draws };
}

/** The sample standard deviation, which one value does not have. */
export function deviation(values: number[]): number {
  const centre = average(values);
  return Math.sqrt(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1));
}

export function toEstimate({ value, draws }: Sampled): Estimate {
  if (!Number.isFinite(value)) return { value: null, low: null, high: null };
  if (!draws) return { value, low: null, high: null };
  const ranked: number[] = [];
  for (let draw = 0; draw < draws.length; draw++) {
    if (!Number.isFinite(draws[draw])) return { value, low: null, high: null };
    ranked.push(draws[draw]);
  }
  const tail = Math.floor(0.025 * ranked.length);
  const last = ranked.length - 1;
  quickselect(ranked, tail);
  const low = ranked[tail];
  quickselect(ranked, last - tail, tail, last);
  return { value, low, high: ranked[last - tail] };
}
