import type { BlockTimes } from './block.js';
import { pack, unpackColumns, unpackHeader, type Column } from './packed-columns.js';

const FORMAT_VERSION = 1;

export const [BID, ASK] = [0, 1];

/** By BID and ASK. */
export const SIDE_NAMES = ['bid', 'ask'];

/** Hong Kong's broker numbers run from 0, which is an undisclosed broker, to this. */
export const MAX_BROKER_NUMBER = 9999;

/** Consecutive broker queues. Each restates the whole of one side, in priority order, and may be empty. */
export interface QueueBlock extends BlockTimes {
  /** For each queue: BID or ASK, and how many entries it has. */
  readonly sides: Int32Array;
  readonly lengths: Int32Array;
  /** For each entry, one queue after another: its broker, and its price level counted from 1 (0 where unknown). */
  readonly brokers: Int32Array;
  readonly positions: Int32Array;
}

interface QueueBlockHeader {
  readonly day: string;
  readonly startNs: string;
  readonly queues: number;
  readonly entries: number;
}

/** A queue is mostly the one before it, shifted; so entries stay in sequence, where compression finds the repeats. */
function columnsOf({ offsetsNs, sides, lengths, brokers, positions }: QueueBlock): Column<Float64Array | Int32Array>[] {
  const whole = [offsetsNs, sides, lengths, brokers].map((values) => ({ values, width: 1 }));
  return [...whole, { values: positions, width: 1, skipped: brokers.length - positions.length }];
}

export function encodeQueueBlock(block: QueueBlock): Uint8Array<ArrayBuffer> {
  const { day, startNs, sides, brokers } = block;
  const header: QueueBlockHeader = { day, startNs: String(startNs), queues: sides.length, entries: brokers.length };
  return pack(FORMAT_VERSION, header, columnsOf(block));
}

/** Costs no decompression. */
export function readQueueBlockHeader(bytes: Uint8Array): QueueBlockHeader {
  return unpackHeader<QueueBlockHeader>(bytes, FORMAT_VERSION);
}

export function decodeQueueBlock(bytes: Uint8Array): QueueBlock {
  return decode(bytes, true);
}

/** For readers that need only the order of the brokers. */
export function decodeQueueBrokers(bytes: Uint8Array): Omit<QueueBlock, 'positions'> {
  return decode(bytes, false);
}

function decode(bytes: Uint8Array, withPositions: boolean): QueueBlock {
  const { day, startNs, queues, entries } = readQueueBlockHeader(bytes);
  const block: QueueBlock = {
    day,
    startNs: BigInt(startNs),
    offsetsNs: new Float64Array(queues),
    sides: new Int32Array(queues),
    lengths: new Int32Array(queues),
    brokers: new Int32Array(entries),
    positions: new Int32Array(withPositions ? entries : 0),
  };
  unpackColumns(bytes, columnsOf(block));
  return block;
}
