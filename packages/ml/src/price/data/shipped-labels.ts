import type { BlockTimes } from '@lobscope/market/book/block';
import { decodeLabelBlock, type LabelBlock } from '@lobscope/market/book/label-block';
import { InputError } from '@lobscope/market/errors';
import type { StockData } from '../../study/stock-data.js';

const keyOf = ({ day, startNs }: Pick<BlockTimes, 'day' | 'startNs'>): string => `${day} ${startNs}`;

/** The labels that came with a stock's books, lined up with the usable ticks of its series. */
export class ShippedLabels {
  private readonly symbol: string;
  private readonly stored: ReadonlyMap<string, LabelBlock>;
  private readonly matched: { labels: LabelBlock; usable: Int32Array; start: number }[] = [];
  private unlabelledDay: string | undefined;

  constructor({ symbol, labels = [] }: StockData) {
    this.symbol = symbol;
    this.stored = new Map(labels.map(decodeLabelBlock).map((block) => [keyOf(block), block]));
  }

  /** `start` is the number in the series of the block's first usable tick. */
  addBooks(books: BlockTimes, usable: Int32Array, start: number): void {
    const labels = this.stored.get(keyOf(books));
    if (labels) this.matched.push({ labels, usable, start });
    else this.unlabelledDay ??= books.day;
  }

  /** Writes the class of each tick. */
  fill(classes: Uint8Array, horizon: number): void {
    if (this.unlabelledDay) {
      throw new InputError(
        `${this.symbol} has no shipped labels${this.stored.size > 0 ? ` on ${this.unlabelledDay}` : ''}. ` +
          "Only FI-2010's own files bring them. Import those, or choose the smoothed or forward label.",
      );
    }
    for (const { labels, usable, start } of this.matched) {
      const { horizons } = labels;
      const place = horizons.indexOf(horizon);
      if (place < 0) {
        throw new InputError(
          `${this.symbol} has shipped labels for the horizons ${horizons.join(', ')}, and not ${horizon}.`,
        );
      }
      usable.forEach((tick, at) => (classes[start + at] = labels.classes[tick * horizons.length + place]));
    }
  }
}
