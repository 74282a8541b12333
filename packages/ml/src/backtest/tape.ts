export const STRATEGIES = ['model', 'momentum'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** What is predicted at each tick of a segment. */
export interface Signals {
  /** 1 for up and -1 for down. It is 0 for flat, and where the tick is no sample. */
  readonly directions: Int8Array;
  readonly confidences: Float32Array;
}

/** Prices and sizes are whole numbers, at the tape's decimals. */
export interface Side {
  /** Of the best level, at each tick. */
  readonly prices: Float64Array;
  readonly sizes: Float64Array;
  /** Every level of the segment's last book, best first. */
  readonly lastLevels: readonly { readonly price: number; readonly size: number }[];
}

/** Usable ticks, from a segment's first sample to its end. */
export interface Segment {
  readonly day: string;
  /** Among all the stock's usable ticks. */
  readonly firstTick: number;
  /** Since midnight UTC of the day. */
  readonly timesNs: Float64Array;
  readonly bids: Side;
  readonly asks: Side;
  readonly lastTickSize: number;
  readonly signals: Record<Strategy, Signals>;
}

export interface Scale {
  readonly priceDecimals: number;
  readonly sizeDecimals: number;
}

/** The days or blocks that the run's scores are resampled by, in order. */
export interface TestSlices {
  readonly slicing: 'days' | 'blocks';
  readonly slices: readonly Pick<Segment, 'day' | 'firstTick'>[];
}

/** All that a backtest reads of a run. No setting changes it. */
export interface Tape extends Scale, TestSlices {
  readonly symbol: string;
  readonly horizonTicks: number;
  readonly hasProbabilities: boolean;
  readonly test: readonly Segment[];
  /** Empty where the model has no probabilities for it. */
  readonly validation: readonly Segment[];
  /** Those worth trying on the validation data, rising from 0. */
  readonly thresholds: Record<Strategy, readonly number[]>;
}

/** The size of a segment's arrays. */
export const BYTES_PER_TICK = 50;

export function countTapeTicks(segments: readonly Segment[]): number {
  return segments.reduce((sum, { timesNs }) => sum + timesNs.length, 0);
}
