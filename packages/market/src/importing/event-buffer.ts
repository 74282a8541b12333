import type { BlockTimes } from '../book/block.js';
import { emptyEventColumns, type EventBlock } from '../book/event-block.js';
import { EVENT_PRICE_DECIMALS, type OrderEvent } from '../formats/book-format.js';
import type { Stamp } from '../time.js';

const ROW_VALUES = 7;

/** Gathers the events of the books in a `BlockBuffer`. */
export class EventBuffer {
  private rows: number[] = [];

  get heldBytes(): number {
    return this.rows.length * Float64Array.BYTES_PER_ELEMENT;
  }

  add({ seconds, nanoseconds }: Stamp, { kind, side, orderId, price, size }: OrderEvent): void {
    this.rows.push(seconds, nanoseconds, kind, side, orderId, price, size);
  }

  /** The rows in a form that does not depend on where blocks end. */
  canonicalRows(): Float64Array {
    return new Float64Array(this.rows);
  }

  /** Empties the buffer. */
  takeBlock({ day, startNs, offsetsNs }: BlockTimes): EventBlock {
    const { rows } = this;
    const columns = emptyEventColumns(offsetsNs.length);
    const { kinds, sides, orderIds, prices, sizes } = columns;
    for (const [place, column] of [kinds, sides, orderIds, prices, sizes].entries()) {
      for (let tick = 0; tick < column.length; tick++) column[tick] = rows[tick * ROW_VALUES + 2 + place];
    }
    this.rows = [];
    return { day, startNs, offsetsNs, priceDecimals: EVENT_PRICE_DECIMALS, sizeDecimals: 0, ...columns };
  }
}
