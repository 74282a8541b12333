import type { Random } from '@lobscope/market/random';
import { WINDOW_EVENTS } from '../settings.js';
import type { Labelled, Sequence } from './sequences.js';

export interface Window {
  readonly sequence: Sequence;
  readonly start: number;
  readonly isMirrored?: boolean;
}

export interface LabelledWindow extends Window {
  readonly isPositive: boolean;
}

/** For each window, the sum of its ticks' values. */
export function windowSums(values: Float32Array | Uint8Array): Float32Array {
  const sums = new Float32Array(values.length - WINDOW_EVENTS + 1);
  for (let tick = 0, sum = 0; tick < values.length; tick++) {
    sum += values[tick] - (tick >= WINDOW_EVENTS ? values[tick - WINDOW_EVENTS] : 0);
    if (tick >= WINDOW_EVENTS - 1) sums[tick - WINDOW_EVENTS + 1] = sum;
  }
  return sums;
}

/** For each tick, the mean over the windows that hold it. */
export function tickScores(windowScores: Float32Array): Float32Array {
  const windows = windowScores.length;
  const scores = new Float32Array(windows + WINDOW_EVENTS - 1);
  // The running sum is a double, whose drift is lost in rounding to a float.
  for (let tick = 0, sum = 0; tick < scores.length; tick++) {
    if (tick < windows) sum += windowScores[tick];
    if (tick >= WINDOW_EVENTS) sum -= windowScores[tick - WINDOW_EVENTS];
    scores[tick] = sum / (Math.min(tick, windows - 1) - Math.max(0, tick - WINDOW_EVENTS + 1) + 1);
  }
  return scores;
}

/** The windows of some sequences, by class. A window is positive if any of its ticks is. */
export class WindowPool {
  /** For normal and for positive windows: each one's sequence and start, in turn. */
  private readonly places: [normal: Int32Array, positive: Int32Array];

  constructor(readonly sequences: readonly Labelled[]) {
    const places: [number[], number[]] = [[], []];
    sequences.forEach(({ labels }, sequence) => {
      windowSums(labels).forEach((positives, start) => places[positives > 0 ? 1 : 0].push(sequence, start));
    });
    this.places = [Int32Array.from(places[0]), Int32Array.from(places[1])];
  }

  count(isPositive: boolean): number {
    return this.places[Number(isPositive)].length / 2;
  }

  /** With replacement. */
  draw(isPositive: boolean, random: Random): LabelledWindow {
    return this.at(isPositive, random.below(this.count(isPositive)));
  }

  /** Distinct normal windows, one from each of `most` equal stretches of them. */
  sampleNormal(most: number, random: Random): LabelledWindow[] {
    const [total, count] = [this.count(false), Math.min(most, this.count(false))];
    const edge = (stretch: number): number => Math.floor((stretch * total) / count);
    return Array.from({ length: count }, (_, at) => this.at(false, edge(at) + random.below(edge(at + 1) - edge(at))));
  }

  private at(isPositive: boolean, index: number): LabelledWindow {
    const places = this.places[Number(isPositive)];
    return { sequence: this.sequences[places[2 * index]], start: places[2 * index + 1], isPositive };
  }
}
