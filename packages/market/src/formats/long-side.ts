import { tooManyLevels } from '../importing/limit-faults.js';
import { MAX_LEVELS } from '../importing/limits.js';
import { ASK_PRICE, LEVEL_VALUES } from './book-format.js';

/** The rows that one side of one book has had so far. A row's level is NaN where it gives none. */
export class SideRows {
  /** Empty levels too. */
  count = 0;
  shallowest = Infinity;
  deepest = -Infinity;
  private numbered = 0;
  private priced = 0;
  private readonly levels: number[] = [];
  private readonly prices: number[] = [];
  private readonly sizes: number[] = [];

  /** `place` is that of the side's price among a level's values. */
  constructor(readonly place: number) {}

  /** Not where the row repeats a level, or turns back from the order of those before it. */
  isContinuedBy(level: number, price: number): boolean {
    const { prices, priced } = this;
    if (level >= this.shallowest && level <= this.deepest) return this.levels.lastIndexOf(level, this.numbered - 1) < 0;
    if (level > this.deepest) return !(this.numbered > 1 && this.levels[0] > this.levels[1]);
    if (!Number.isNaN(level) || price === 0 || priced === 0) return true;
    const step = Math.sign(price - prices[priced - 1]);
    return step !== 0 && (priced === 1 || step === Math.sign(prices[1] - prices[0]));
  }

  add(level: number, price: number, size: number): void {
    if (++this.count > MAX_LEVELS) throw tooManyLevels();
    if (level >= 0) {
      this.shallowest = Math.min(this.shallowest, level);
      this.deepest = Math.max(this.deepest, level);
      this.levels[this.numbered] = level;
    } else if (price === 0) return;
    const at = level >= 0 ? this.numbered++ : this.priced++;
    this.prices[at] = price;
    this.sizes[at] = size;
  }

  /** The best level that has no row though a deeper one does. */
  missingLevel(firstLevel: number): number | undefined {
    if (this.numbered === 0 || this.numbered === this.deepest - firstLevel + 1) return undefined;
    const levels = new Set(this.levels.slice(0, this.numbered));
    while (levels.has(firstLevel)) firstLevel++;
    return firstLevel;
  }

  /** Into the `values` of a `BookRow`. */
  write(values: Float64Array, firstLevel: number): void {
    const { prices, priced, numbered, place } = this;
    const isWorstFirst = priced > 1 && prices[1] < prices[0] === (place === ASK_PRICE);
    for (let at = 0; at < numbered + priced; at++) {
      const index = numbered > 0 ? this.levels[at] - firstLevel : isWorstFirst ? priced - 1 - at : at;
      values[index * LEVEL_VALUES + place] = prices[at];
      values[index * LEVEL_VALUES + place + 1] = this.sizes[at];
    }
  }

  clear(): void {
    this.count = this.numbered = this.priced = 0;
    this.shallowest = Infinity;
    this.deepest = -Infinity;
  }
}
