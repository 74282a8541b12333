import { Readable } from 'node:stream';
import { decodeBookBlock } from '../book/block-codec.js';
import { tickTimeNs } from '../book/block.js';
import { decodeEventBlock } from '../book/event-block.js';
import { decodeLabelBlock } from '../book/label-block.js';
import { decodeQueueBlock } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import { readBooks } from './read-books.js';
import type { ImportEvent, ImportOptions, SourceFile, Stream } from './types.js';

type Content = string | Uint8Array | SourceFile[];

export const HEADER = 'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1';

export function fileOf(content: string | Uint8Array, name = 'abc.csv', chunkBytes = 65_536): SourceFile {
  const bytes = Buffer.from(content);
  const chunks = function* () {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  };
  return { name, open: () => Readable.from(chunks()) };
}

/** A one-level book with a row at each time. */
export function bookAt(...times: string[]) {
  return [HEADER, ...times.map((time) => `${time},10.01,100,10,200`)].join('\n');
}

export async function read(content: Content, options: Partial<ImportOptions> = {}) {
  const events: ImportEvent[] = [];
  const files = Array.isArray(content) ? content : [fileOf(content)];
  for await (const event of readBooks(files, { storedZones: new Map(), ...options })) events.push(event);
  const encoded = (stream: Stream) =>
    events.flatMap((event) => (event.type === 'block' && event.stream === stream ? [event.data] : []));
  // Decoded only for the tests that look.
  return {
    events,
    get blocks() {
      return encoded('books').map(decodeBookBlock);
    },
    get eventBlocks() {
      return encoded('events').map(decodeEventBlock);
    },
    get labelBlocks() {
      return encoded('labels').map(decodeLabelBlock);
    },
    get queueBlocks() {
      return encoded('queues').map(decodeQueueBlock);
    },
    lists: events.filter((event) => event.type === 'lists'),
    days: events.filter((event) => event.type === 'day'),
    stocks: events.filter((event) => event.type === 'stock'),
    get timesNs() {
      return this.blocks.flatMap((block) => Array.from(block.offsetsNs, (_, tick) => tickTimeNs(block, tick)));
    },
  };
}

/** The message of the InputError that reading must end in. */
export async function refusal(content: Content, options: Partial<ImportOptions> = {}) {
  try {
    await read(content, options);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('The file was accepted.');
}
