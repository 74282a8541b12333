import { sum } from '@lobscope/market/arithmetic';
import { MIN_SLICES } from '../../comparison/bootstrap.js';
import { criticalValue, upperTail } from './student-t.js';
import type { Interval } from './types.js';

/** Means for each sample, from sums over independent blocks. A list of sums may stop short of its last zeros. */
export class BlockMeans {
  readonly samples: number;
  private readonly reach: number | null;

  constructor(private readonly blockSamples: readonly number[]) {
    this.samples = sum(blockSamples);
    this.reach = blockSamples.length >= MIN_SLICES ? criticalValue(0.025, blockSamples.length - 1) : null;
  }

  /** With its 95% interval. */
  estimate(sums: readonly number[]): Interval {
    const { mean, error } = this.summarise(sums);
    if (this.reach === null) return { value: mean, low: null, high: null };
    return { value: mean, low: mean - this.reach * error, high: mean + this.reach * error };
  }

  /** One-sided, against a mean of zero. */
  pValue(sums: readonly number[]): number | null {
    if (this.reach === null) return null;
    const { mean, error } = this.summarise(sums);
    return mean === 0 ? 1 : upperTail(mean / error, this.blockSamples.length - 1);
  }

  private summarise(sums: readonly number[]): { mean: number; error: number } {
    const { blockSamples, samples } = this;
    const mean = sum(sums) / samples;
    const squares = blockSamples.reduce((total, size, at) => total + ((sums[at] ?? 0) - mean * size) ** 2, 0);
    return { mean, error: Math.sqrt((squares * blockSamples.length) / (blockSamples.length - 1)) / samples };
  }
}
