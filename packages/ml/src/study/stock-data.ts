/** One stock as it is stored. Each stream is encoded blocks in time order, and is empty unless the task asked for it. */
export interface StockData {
  readonly symbol: string;
  /** A fixed tick such as "0.01", or null to follow the table of the symbol's market. */
  readonly tick: string | null;
  /** Their depth and decimals may differ. */
  readonly books: readonly Uint8Array[];
  readonly queues: readonly Uint8Array[];
  readonly events: readonly Uint8Array[];
  /** Those that came with the books. */
  readonly labels?: readonly Uint8Array[];
}
