import type { BookBlock } from '@lobscope/market/book/block';
import { decodeBookBlock } from '@lobscope/market/book/block-codec';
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

/** Walks the books of a series at one depth, holding only one decoded block. */
export class BookReader {
  private decoded?: { source: SeriesBlock; block: BookBlock; usable: Int32Array };

  constructor(
    readonly series: Series,
    readonly levels: number,
    private readonly signal: AbortSignal,
  ) {}

  /** `visit` gets the same object each time, refilled. */
  async forEach(range: TickRange, visit: (book: Book, tick: number) => void): Promise<void> {
    const { series, levels } = this;
    const book: Book = { prices: new Float64Array(2 * levels), sizes: new Float64Array(2 * levels), tickSize: 0 };
    const tickUnits = 10 ** series.decimals;
    for (const source of series.blocks.filter(({ start, end }) => start < range.end && range.start < end)) {
      await takeTurn(this.signal);
      const { block, usable } = this.decode(source);
      const [priceUnits, sizeUnits] = [10 ** block.priceDecimals, 10 ** block.sizeDecimals];
      const fillSide = (first: number, prices: Float64Array, sizes: Float64Array, row: number): void => {
        for (let level = 0, to = first; level < levels; level++, to++) {
          const price = level < block.levels ? prices[row + level] : 0;
          book.prices[to] = price > 0 ? price / priceUnits : book.prices[to - 1];
          book.sizes[to] = price > 0 ? sizes[row + level] / sizeUnits : 0;
        }
      };
      for (let tick = Math.max(source.start, range.start); tick < Math.min(source.end, range.end); tick++) {
        const row = usable[tick - source.start] * block.levels;
        fillSide(0, block.askPrices, block.askSizes, row);
        fillSide(levels, block.bidPrices, block.bidSizes, row);
        book.tickSize = series.tickSizes[tick] / tickUnits;
        visit(book, tick);
      }
    }
  }

  private decode(source: SeriesBlock): { block: BookBlock; usable: Int32Array } {
    if (this.decoded?.source !== source) {
      const block = decodeBookBlock(source.bytes);
      this.decoded = { source, block, usable: usableTicks(block, this.series.symbol) };
    }
    return this.decoded;
  }
}
