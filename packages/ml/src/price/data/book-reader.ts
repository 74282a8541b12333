import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBestLevels } from '@lobscope/market/book/block-codec';
import { POWERS_OF_TEN } from '@lobscope/market/book/decimal';
import { usableTicks } from '@lobscope/market/book/usable';
import { takeTurn } from '../../engine/turn.js';
import type { Series, SeriesBlock, TickRange } from './series.js';

/** One usable tick, in whole currency units and shares. An empty level has the price before it, and size 0. */
export interface Book {
  /** The asks from the best outwards, then the bids likewise. */
  readonly prices: Float64Array;
  readonly sizes: Float64Array;
  tickSize: number;
}

function fillBook(book: Book, block: BookBlock, tick: number): void {
  const levels = book.prices.length >> 1;
  const priceUnits = POWERS_OF_TEN[block.priceDecimals];
  const sizeUnits = POWERS_OF_TEN[block.sizeDecimals];
  for (let side = 0, to = 0; side < 2; side++) {
    const prices = side === 0 ? block.askPrices : block.bidPrices;
    const sizes = side === 0 ? block.askSizes : block.bidSizes;
    for (let level = 0, from = tick * block.levels; level < levels; level++, from++, to++) {
      const price = level < block.levels ? prices[from] : 0;
      book.prices[to] = price > 0 ? price / priceUnits : book.prices[to - 1];
      book.sizes[to] = price > 0 ? sizes[from] / sizeUnits : 0;
    }
  }
}

/** Walks the books of a series at one depth, holding only one decoded block. */
export class BookReader {
  private decoded?: { source: SeriesBlock; block: BookBlock; usable: Int32Array };

  constructor(
    readonly series: Series,
    readonly levels: number,
    private readonly signal: AbortSignal,
  ) {}

  /** The same books, at only their best level. */
  best(): BookReader {
    return new BookReader(this.series, 1, this.signal);
  }

  /** `visit` gets the same object each time, refilled. */
  async forEach(range: TickRange, visit: (book: Book, tick: number) => void): Promise<void> {
    const { series, levels } = this;
    const book: Book = { prices: new Float64Array(2 * levels), sizes: new Float64Array(2 * levels), tickSize: 0 };
    const tickUnits = 10 ** series.decimals;
    for (const source of series.blocks.filter(({ start, end }) => start < range.end && range.start < end)) {
      await takeTurn(this.signal);
      const { block, usable } = this.decode(source);
      for (let tick = Math.max(source.start, range.start); tick < Math.min(source.end, range.end); tick++) {
        fillBook(book, block, usable[tick - source.start]);
        book.tickSize = series.tickSizes[tick] / tickUnits;
        visit(book, tick);
      }
    }
  }

  private decode(source: SeriesBlock): { block: BookBlock; usable: Int32Array } {
    if (this.decoded?.source !== source) {
      const block = decodeBestLevels(source.bytes, this.levels);
      this.decoded = { source, block, usable: usableTicks(block, this.series.symbol) };
    }
    return this.decoded;
  }
}
