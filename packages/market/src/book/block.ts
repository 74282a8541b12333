/** A block holds at most this many ticks, all of one stock and day. */
export const BLOCK_TICKS = 4096;

/** The times of consecutive ticks within one day. */
export interface BlockTimes {
  /** The date on the stock's own clock, as YYYY-MM-DD. */
  readonly day: string;
  /** The first tick's time since 1970, in UTC. */
  readonly startNs: bigint;
  /** Each tick's time after `startNs`, never decreasing. A day of nanoseconds is exact in a double. */
  readonly offsetsNs: Float64Array;
}

/**
 * Consecutive book snapshots. The four columns hold `levels` values a tick, best first. They are whole numbers of
 * 10^-priceDecimals or 10^-sizeDecimals, kept in doubles since these are exact far beyond 32 bits.
 * An empty level has price 0 and size 0.
 */
export interface BookBlock extends BlockTimes {
  readonly levels: number;
  readonly priceDecimals: number;
  readonly sizeDecimals: number;
  readonly askPrices: Float64Array;
  readonly askSizes: Float64Array;
  readonly bidPrices: Float64Array;
  readonly bidSizes: Float64Array;
}

export const BOOK_COLUMNS = ['askPrices', 'askSizes', 'bidPrices', 'bidSizes'] as const;
export type BookColumn = (typeof BOOK_COLUMNS)[number];

export function tickTimeNs(block: BlockTimes, tick: number): bigint {
  return block.startNs + BigInt(block.offsetsNs[tick]);
}
