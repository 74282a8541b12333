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

/** Applies a formula to the figures, and to each draw of them. */
export function combine(figures: readonly Sampled[], formula: (values: number[]) => number): Sampled {
  const columns = figures.flatMap(({ draws }) => (draws ? [draws] : []));
  const isSampled = columns.length === figures.length;
  return {
    value: formula(figures.map(({ value }) => value)),
    draws: isSampled ? columns[0]?.map((_, draw) => formula(columns.map((column) => column[draw]))) : undefined,
  };
}

export const average = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export const mean = (figures: readonly Sampled[]): Sampled => combine(figures, average);
export const difference = (a: Sampled, b: Sampled): Sampled => combine([a, b], ([x, y]) => x - y);
export const ratio = (a: Sampled, b: Sampled): Sampled => combine([a, b], ([x, y]) => x / y);

/** The sample standard deviation, which one value does not have. */
export function deviation(values: number[]): number {
  const centre = average(values);
  return Math.sqrt(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1));
}

export function toEstimate({ value, draws }: Sampled): Estimate {
  if (!Number.isFinite(value)) return { value: null, low: null, high: null };
  if (!draws?.every(Number.isFinite)) return { value, low: null, high: null };
  const sorted = draws.toSorted();
  const tail = Math.floor(0.025 * sorted.length);
  return { value, low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}
