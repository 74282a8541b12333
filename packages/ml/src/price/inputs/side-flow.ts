import type { Book } from '../data/book-reader.js';

/** The size that came to and left one side since the book before. Levels are matched by price, since a move shifts them. */
export class SideFlow {
  /** At the earlier best price, or a better one. */
  joinedFront = 0;
  joinedBehind = 0;
  /** At the prices up to the worse of the two best ones, so it holds all that traded. */
  leftFront = 0;
  leftBehind = 0;

  /** Signed so that they rise away from the mid, and closed by infinity. */
  private readonly lastPrices: Float64Array;
  private readonly lastSizes: Float64Array;
  private readonly first: number;
  private readonly outwards: number;
  private hasLast = false;

  constructor(
    side: 'ask' | 'bid',
    private readonly levels: number,
  ) {
    [this.first, this.outwards] = side === 'ask' ? [0, 1] : [levels, -1];
    this.lastPrices = new Float64Array(levels + 1).fill(Infinity);
    this.lastSizes = new Float64Array(levels);
  }

  get turnover(): number {
    return this.joinedFront + this.joinedBehind + this.leftFront + this.leftBehind;
  }

  next(book: Book): void {
    this.joinedFront = this.joinedBehind = this.leftFront = this.leftBehind = 0;
    if (this.hasLast) this.compare(book);
    this.hasLast = true;
    for (let level = 0; level < this.levels; level++) {
      this.lastPrices[level] = this.outwards * book.prices[this.first + level];
      this.lastSizes[level] = book.sizes[this.first + level];
    }
  }

  private compare({ prices, sizes }: Book): void {
    const { levels, first, outwards, lastPrices, lastSizes } = this;
    const front = Math.max(outwards * prices[first], lastPrices[0]);
    // A level that only comes into view, or drops out of it, is no flow.
    const deepest = Math.min(outwards * prices[first + levels - 1], lastPrices[levels - 1]);
    for (let now = 0, last = 0; ;) {
      const nowPrice = now < levels ? outwards * prices[first + now] : Infinity;
      const price = Math.min(nowPrice, lastPrices[last]);
      if (price > deepest) return;
      const change =
        (nowPrice === price ? sizes[first + now++] : 0) - (lastPrices[last] === price ? lastSizes[last++] : 0);
      if (change > 0 && price <= lastPrices[0]) this.joinedFront += change;
      else if (change > 0) this.joinedBehind += change;
      else if (price <= front) this.leftFront -= change;
      else this.leftBehind -= change;
    }
  }
}
