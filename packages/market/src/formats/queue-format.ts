import type { WrittenTime } from '../tables/time-reader.js';

/** One entry of a broker queue, as every format hands it over. */
export interface QueueRow {
  /** As the file spells it, where the file has one. */
  readonly symbol: string | undefined;
  readonly time: WrittenTime;
  /** BID or ASK. */
  readonly side: number;
  /** Whether this is the first entry of a queue, and not the next of the stock's latest queue on this side. */
  readonly startsQueue: boolean;
  /** Nothing in the one row of an empty queue. */
  readonly broker: number | undefined;
  /** The price level from 1, or 0 where it is unknown. */
  readonly position: number;
}
