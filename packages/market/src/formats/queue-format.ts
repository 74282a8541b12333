import type { WrittenTime } from '../tables/time-reader.js';

/** One entry of a broker queue, as every format hands it over. */
export interface QueueRow {
  /** As the file spells it, where the file has one. */
  readonly symbol: string | undefined;
  readonly time: WrittenTime;
  /** BID or ASK. */
  readonly side: number;
  /** Nothing in the one row of an empty queue. */
  readonly broker: number | undefined;
  /** The price level as written, from 0 or 1. */
  readonly position: number | undefined;
  /** Whether the file has it in one row with the entry before, which is of the other side. */
  readonly sharesRow: boolean;
  /** Where the format marks the start of each queue. Otherwise times and positions show it. */
  readonly startsQueue?: boolean;
}
