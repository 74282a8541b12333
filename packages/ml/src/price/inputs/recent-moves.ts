import type { Book } from '../data/book-reader.js';
import type { Column } from './encoding.js';

const MEAN_SPANS_TICKS = [5, 20, 50, 100];
const VOLATILITY_SPAN_TICKS = 50;
const DEPTH_SPAN_TICKS = 40;

/** The mirror signs of: the mid's change, order flow, volatility, and the mid's distance from each trailing mean. */
export const RECENT_SIGNS: readonly Column['sign'][] = [-1, -1, 1, ...MEAN_SPANS_TICKS.map(() => -1 as const)];

class TrailingMean {
  private readonly values: Float64Array;
  private count = 0;
  private sum = 0;

  constructor(span: number) {
    this.values = new Float64Array(span);
  }

  /** The mean of the last `span` values with this one, or of all so far where there are fewer. */
  next(value: number): number {
    const slot = this.count++ % this.values.length;
    this.sum += value - this.values[slot];
    this.values[slot] = value;
    return this.sum / Math.min(this.count, this.values.length);
  }
}

/** The inputs that compare a book with earlier ones of its segment. All pass through asinh, which tames jumps. */
export class RecentMoves {
  private readonly midMeans = MEAN_SPANS_TICKS.map((span) => new TrailingMean(span));
  private readonly volatility = new TrailingMean(VOLATILITY_SPAN_TICKS);
  private readonly depth = new TrailingMean(DEPTH_SPAN_TICKS);
  private last?: { ask: number; bid: number; askSize: number; bidSize: number };

  constructor(
    private readonly levels: number,
    private readonly typicalSize: number,
  ) {}

  encode({ prices, sizes, tickSize }: Book, rows: Float32Array, at: number): void {
    const now = { ask: prices[0], bid: prices[this.levels], askSize: sizes[0], bidSize: sizes[this.levels] };
    const last = this.last ?? now;
    this.last = now;
    const mid = (now.ask + now.bid) / 2;
    const moveTicks = (mid - (last.ask + last.bid) / 2) / tickSize;
    // Order flow imbalance, after Cont, Kukanov and Stoikov (2014): size that joined or left the best quotes.
    const bidFlow = (now.bid >= last.bid ? now.bidSize : 0) - (now.bid <= last.bid ? last.bidSize : 0);
    const askFlow = (now.ask <= last.ask ? now.askSize : 0) - (now.ask >= last.ask ? last.askSize : 0);
    const depth = this.depth.next(now.askSize + now.bidSize) + this.typicalSize / 100;

    rows[at++] = Math.asinh(2 * moveTicks);
    rows[at++] = Math.asinh((4 * (bidFlow - askFlow)) / depth);
    rows[at++] = Math.asinh(10 * this.volatility.next(Math.abs(moveTicks))) - 1;
    // In quarter ticks, the labels' threshold.
    for (const mean of this.midMeans) rows[at++] = Math.asinh((4 * (mid - mean.next(mid))) / tickSize);
  }
}
