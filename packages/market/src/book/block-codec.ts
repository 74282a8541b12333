import { BOOK_COLUMNS, type BookBlock, type BookColumn } from './block.js';
import { pack, unpackColumns, unpackHeader, type Column } from './packed-columns.js';

const FORMAT_VERSION = 1;

interface BookBlockHeader {
  readonly day: string;
  readonly startNs: string;
  readonly ticks: number;
  readonly levels: number;
  readonly priceDecimals: number;
  readonly sizeDecimals: number;
}

function columnsOf(block: BookBlock, skipped = 0): Column<Float64Array>[] {
  const book = BOOK_COLUMNS.map((name) => ({ values: block[name], width: block.levels, skipped }));
  return [{ values: block.offsetsNs, width: 1 }, ...book];
}

export function encodeBookBlock(block: BookBlock): Uint8Array<ArrayBuffer> {
  const { day, levels, priceDecimals, sizeDecimals } = block;
  const ticks = block.offsetsNs.length;
  const header: BookBlockHeader = { day, startNs: String(block.startNs), ticks, levels, priceDecimals, sizeDecimals };
  return pack(FORMAT_VERSION, header, columnsOf(block));
}

/** Costs no decompression. */
export function readBookBlockHeader(bytes: Uint8Array): BookBlockHeader {
  return unpackHeader<BookBlockHeader>(bytes, FORMAT_VERSION);
}

export function decodeBookBlock(bytes: Uint8Array): BookBlock {
  return decodeBestLevels(bytes, Infinity);
}

/**
 * Deeper levels are skipped, which saves most of their time and all of their memory. A `spent` block's columns are
 * written over where they have the right length, since collecting fresh megabytes costs more than filling them.
 */
export function decodeBestLevels(bytes: Uint8Array, mostLevels: number, spent?: BookBlock): BookBlock {
  const { ticks, startNs, ...shape } = readBookBlockHeader(bytes);
  const levels = Math.min(mostLevels, shape.levels);
  const column = (name: BookColumn): Float64Array =>
    spent?.[name].length === ticks * levels ? spent[name] : new Float64Array(ticks * levels);
  const block: BookBlock = {
    ...shape,
    levels,
    startNs: BigInt(startNs),
    offsetsNs: new Float64Array(ticks),
    askPrices: column('askPrices'),
    askSizes: column('askSizes'),
    bidPrices: column('bidPrices'),
    bidSizes: column('bidSizes'),
  };
  unpackColumns(bytes, columnsOf(block, ticks * (shape.levels - levels)));
  return block;
}
