import { MAX_STORED_UNITS } from '../../book/packed-columns.js';
import { ASK, BID, MAX_BROKER_NUMBER, SIDE_NAMES } from '../../book/queue-block.js';
import { InputError } from '../../errors.js';
import type { Level } from './book-side.js';
import type { QueuedBroker } from './feed.js';

export const OMD_C_LEVELS = 10;

const [FIXED_BYTES, BOOK_ENTRY_BYTES, QUEUE_ITEM_BYTES] = [12, 24, 4];
const [NEW, CHANGE, DELETE, CLEAR] = [0, 1, 2, 74];
const [BROKER_ITEM, SPREAD_ITEM] = Buffer.from('BS');

export function damaged(what: string): InputError {
  return new InputError(`This OMD-C packet is damaged or of an unknown version: ${what}.`);
}

function checkLength(message: Buffer, countAt: number, itemBytes: number): void {
  if (message.length !== FIXED_BYTES + itemBytes * message[countAt]) throw damaged('a message has the wrong length');
}

/** Of message 53 or 54. */
export function symbolOf(message: Buffer): string {
  const code = message.length < FIXED_BYTES ? 0 : message.readUInt32LE(4);
  if (code < 1 || code > 99_999) throw damaged('a message has no stock code');
  return `${code}.HK`;
}

/** Whether message 53 makes earlier ones needless. */
export function startsByClearing(message: Buffer): boolean {
  return message[FIXED_BYTES + 19] === CLEAR;
}

/** False where the entry cannot belong to this side. A price of 0 is taken to be no price. */
function applyEntry(levels: Level[], side: number, action: number, index: number, level: Level): boolean {
  const [price] = level;
  if (action === NEW) {
    const inOrder = (better?: number, worse?: number): boolean =>
      !better || !worse || (side === BID ? better > worse : better < worse);
    if (index > levels.length || !inOrder(levels[index - 1]?.[0], price) || !inOrder(price, levels[index]?.[0])) {
      return false;
    }
    levels.splice(index, 0, level);
    // The feed does not announce that a level has been pushed out.
    levels.length = Math.min(levels.length, OMD_C_LEVELS);
    return true;
  }
  if (index >= OMD_C_LEVELS) return true;
  if (index >= levels.length || (price !== levels[index][0] && (action === CHANGE || price > 0))) return false;
  if (action === CHANGE) levels[index] = level;
  else levels.splice(index, 1);
  return true;
}

/** Applies message 53 to a stock's levels, given by side and best first. */
export function updateBook(sides: readonly Level[][], message: Buffer): void {
  checkLength(message, 11, BOOK_ENTRY_BYTES);
  for (let at = FIXED_BYTES; at < message.length; at += BOOK_ENTRY_BYTES) {
    const [index, action] = [message[at + 18] - 1, message[at + 19]];
    if (action === CLEAR) {
      for (const levels of sides) levels.length = 0;
      continue;
    }
    const side = [BID, ASK].at(message.readUInt16LE(at + 16));
    const [price, size] = [message.readInt32LE(at + 8) / 1000, Number(message.readBigUInt64LE(at))];
    if (side === undefined || index < 0 || action > DELETE || price < 0 || size > MAX_STORED_UNITS) {
      throw damaged('a book entry has an impossible value');
    }
    if (!applyEntry(sides[side], side, action, index, [price, size])) {
      throw new InputError(
        `The update of ${SIDE_NAMES[side]} level ${index + 1} of ${symbolOf(message)}, at ${price}, does ` +
          "not fit the book so far. A file must hold a day's book updates from their start: join its parts in order.",
      );
    }
  }
}

export function sideOfQueue(message: Buffer): number {
  const code = message.readUInt16LE(9);
  if (code !== 1 && code !== 2) throw damaged('a broker queue has no side');
  return code === 1 ? BID : ASK;
}

/** The entries of message 54. Its markers count ticks, but a position counts occupied prices, as a book's levels do. */
export function readQueue(message: Buffer): QueuedBroker[] {
  checkLength(message, 8, QUEUE_ITEM_BYTES);
  const entries: QueuedBroker[] = [];
  let [position, startsPrice] = [0, true];
  for (let at = FIXED_BYTES; at < message.length; at += QUEUE_ITEM_BYTES) {
    const [broker, kind] = [message.readUInt16LE(at), message[at + 2]];
    if (kind === BROKER_ITEM && broker <= MAX_BROKER_NUMBER) {
      entries.push({ broker, position: startsPrice ? ++position : position });
    } else if (kind !== SPREAD_ITEM) throw damaged('a queue item is neither a broker nor a spread');
    startsPrice = kind === SPREAD_ITEM;
  }
  return entries;
}
