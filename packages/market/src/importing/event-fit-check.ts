import { POWERS_OF_TEN } from '../book/decimal.js';
import { EVENT_KINDS } from '../book/event-block.js';
import { BID } from '../book/queue-block.js';
import { ASK_PRICE, BID_PRICE, EVENT_PRICE_DECIMALS, LEVEL_VALUES, type OrderEvent } from '../formats/book-format.js';

const MIN_MISFITS = 3;

/** The size that a book shows at a price, or NaN where that lies beyond its depth. */
function sizeAt(values: Float64Array, side: number, price: number): number {
  for (let at = side === BID ? BID_PRICE : ASK_PRICE; at < values.length; at += LEVEL_VALUES) {
    if (values[at] === price) return values[at + 1];
    if (values[at] === 0 || (side === BID ? values[at] < price : values[at] > price)) return 0;
  }
  return NaN;
}

/**
 * Notices books that are not the result of their events. People cut rows and levels out of real files, so only what
 * holds for most of them counts.
 */
export class EventFitCheck {
  /** Events that should show in the books. */
  checked = 0;
  misfits = 0;
  private before: Float64Array | undefined;

  get hasFailed(): boolean {
    return this.misfits >= MIN_MISFITS && 2 * this.misfits > this.checked;
  }

  add({ kind, side, price, size }: OrderEvent, after: Float64Array): void {
    if (this.before && kind <= EVENT_KINDS.execute) {
      const level = price / POWERS_OF_TEN[EVENT_PRICE_DECIMALS];
      const change = sizeAt(after, side, level) - sizeAt(this.before, side, level);
      if (!Number.isNaN(change)) {
        this.checked++;
        if (change !== (kind === EVENT_KINDS.add ? size : -size)) this.misfits++;
      }
    }
    (this.before ??= new Float64Array(after.length)).set(after);
  }
}
