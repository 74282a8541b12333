import type { BlockTimes } from './block.js';
import { pack, unpackColumns, unpackHeader, type Column } from './packed-columns.js';

const FORMAT_VERSION = 1;

/** The numbers are LOBSTER's. `reduce` cancels part of an order, and `delete` the rest of it. */
export const EVENT_KINDS = { add: 1, reduce: 2, delete: 3, execute: 4, executeHidden: 5, cross: 6, halt: 7 } as const;

/** What a `halt` event holds in place of a size. Its price is 0. */
export const HALT_STATES = { halted: 0, quoting: 1, trading: 2 } as const;

export const EVENT_COLUMNS = ['kinds', 'sides', 'orderIds', 'prices', 'sizes', 'brokers'] as const;

/**
 * Consecutive order events, one for each tick of the day's books, which show the state after them. A day's event blocks
 * and book blocks hold the same ticks. `sides` is the resting order's, BID or ASK. Prices and sizes are whole numbers,
 * as in a book block, though their decimals may differ from its.
 */
export interface EventBlock extends BlockTimes, Readonly<Record<(typeof EVENT_COLUMNS)[number], Float64Array>> {
  readonly priceDecimals: number;
  readonly sizeDecimals: number;
}

type Header = Pick<EventBlock, 'day' | 'priceDecimals' | 'sizeDecimals'> & { startNs: string; events: number };

function columnsOf(block: EventBlock): Column<Float64Array>[] {
  return [block.offsetsNs, ...EVENT_COLUMNS.map((name) => block[name])].map((values) => ({ values, width: 1 }));
}

export function emptyEventColumns(events: number): Pick<EventBlock, (typeof EVENT_COLUMNS)[number]> {
  const [kinds, sides, orderIds, prices, sizes, brokers] = EVENT_COLUMNS.map(() => new Float64Array(events));
  return { kinds, sides, orderIds, prices, sizes, brokers };
}

export function encodeEventBlock(block: EventBlock): Uint8Array<ArrayBuffer> {
  const { day, startNs, priceDecimals, sizeDecimals, offsetsNs } = block;
  const header: Header = { day, startNs: String(startNs), events: offsetsNs.length, priceDecimals, sizeDecimals };
  return pack(FORMAT_VERSION, header, columnsOf(block));
}

/** Costs no decompression. */
export function readEventBlockHeader(bytes: Uint8Array): Header {
  return unpackHeader<Header>(bytes, FORMAT_VERSION);
}

export function decodeEventBlock(bytes: Uint8Array): EventBlock {
  const { events, startNs, ...shape } = readEventBlockHeader(bytes);
  const block = {
    ...shape,
    startNs: BigInt(startNs),
    offsetsNs: new Float64Array(events),
    ...emptyEventColumns(events),
  };
  unpackColumns(bytes, columnsOf(block));
  return block;
}
