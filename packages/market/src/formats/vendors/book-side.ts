import { MAX_STORED_UNITS } from '../../book/packed-columns.js';
import { ASK } from '../../book/queue-block.js';
import { InputError } from '../../errors.js';
import { quote } from '../../wording.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES } from '../book-format.js';

export type Level = readonly [price: number, size: number];

export function checkAmount(value: number, written: string): number {
  if (value >= 0 && value <= MAX_STORED_UNITS) return value;
  throw new InputError(`${quote(written)} is not a price or a size, which is a number from 0 up of at most 15 digits.`);
}

/** Puts one side's occupied levels, best first, into a `BookRow`'s values, as far as they have room. */
export function writeSide(values: Float64Array, side: number, levels: Iterable<Level>): void {
  let at = side === ASK ? ASK_PRICE : BID_PRICE;
  for (const level of levels) {
    if (level[0] === 0 || level[1] === 0) continue;
    values[at] = level[0];
    values[at + 1] = level[1];
    if ((at += LEVEL_VALUES) >= values.length) return;
  }
  for (; at < values.length; at += LEVEL_VALUES) values[at] = values[at + 1] = 0;
}
