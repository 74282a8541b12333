import type { WrittenTime } from '../tables/time-reader.js';

/** The places of a level's four values. */
export const [ASK_PRICE, ASK_SIZE, BID_PRICE, BID_SIZE] = [0, 1, 2, 3];
export const LEVEL_VALUES = 4;

export const EVENT_PRICE_DECIMALS = 4;

/** One tick of an `EventBlock`, whose price has EVENT_PRICE_DECIMALS and whose size has none. */
export interface OrderEvent {
  readonly kind: number;
  readonly side: number;
  readonly orderId: number;
  readonly price: number;
  readonly size: number;
}

/** One snapshot, as every format hands it over. */
export interface BookRow {
  /** As the file spells it, where the file has one. */
  readonly symbol: string | undefined;
  readonly time: WrittenTime;
  /**
   * Four values a level, best first, each the double nearest to a decimal of up to MAX_DECIMALS places. An empty
   * level has price 0 and size 0. The reader may reuse the array for its next row.
   */
  readonly values: Float64Array;
  /** What led to this book, where the format says. */
  readonly event?: OrderEvent;
  /** The clock that the format's times are usually on. */
  readonly formatZone?: string;
}
