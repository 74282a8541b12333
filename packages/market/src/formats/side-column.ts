import { ASK, BID } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import { cleanCell } from '../tables/cells.js';
import { quote } from '../wording.js';

export const SIDE_COLUMN_NAMES = 'side brokerside queueside bidask buysell bs direction 方向 买卖方向 買賣方向'.split(
  ' ',
);

const SIDE_WORDS = [
  [BID, 'bid bids buy b 买 買 买盘 買盤'],
  [ASK, 'ask asks sell offer offers a s 卖 賣 卖盘 賣盤'],
] as const;
const SIDES = new Map(SIDE_WORDS.flatMap(([side, words]) => words.split(' ').map((word) => [word, side] as const)));

/** BID or ASK. */
export function readSide(cell: string): number {
  const side = SIDES.get(cell) ?? SIDES.get(cleanCell(cell).toLowerCase());
  if (side !== undefined) return side;
  throw new InputError(
    /^[-+]?\d/.test(cleanCell(cell))
      ? `The side ${quote(cell)} is a number, and vendors differ in which number is the bid. Write bid or ask.`
      : `${quote(cell)} is not a side. Write bid or ask, or remove the row if it is not data.`,
  );
}
