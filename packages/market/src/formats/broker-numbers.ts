import { MAX_BROKER_NUMBER } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import { MAX_QUEUE_ENTRIES } from '../importing/limits.js';
import { cleanCell, isMissing } from '../tables/cells.js';
import { formatCount, quote } from '../wording.js';

/** Most telling first: beside a column of numbers, a plain "broker" holds names. */
export const BROKER_COLUMN_NAMES = [
  ...['id', 'no', 'number', 'num', 'code', 'ids', 'nos', 'numbers', 'codes', ''].map((word) => `broker${word}`),
  ...'brokers 经纪号 經紀號 经纪编号 經紀編號 经纪代码 經紀代號'.split(' '),
];

/** A spreadsheet may group the thousands, and a column with gaps comes out of pandas as "18.0". */
const GROUPED = /^[1-9][,. '’]\d{3}$/;
const WHOLE = /^\+?(\d+|[1-9][,. '’]\d{3})(?:[.,]0*)?$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+?\d\d?$/i;

/** Nothing where the cell is blank, and NaN where it holds something else. */
export function readWholeNumber(cell: string): number | undefined {
  if (/^\d+$/.test(cell)) return Number(cell);
  const text = cleanCell(cell);
  if (isMissing(text)) return undefined;
  const digits = GROUPED.test(text) ? text : WHOLE.exec(text)?.[1];
  if (digits) return Number(digits.replace(/\D/, ''));
  const value = EXPONENT.test(text) ? Number(text.replace(',', '.')) : NaN;
  return Number.isInteger(value) ? value : NaN;
}

export function readBrokerNumber(cell: string): number | undefined {
  const broker = readWholeNumber(cell);
  if (broker === undefined || broker <= MAX_BROKER_NUMBER) return broker;
  throw new InputError(
    `${quote(cell)} is not a broker number, which is a whole number from 0 to ${MAX_BROKER_NUMBER}.`,
  );
}

export function readPosition(cell: string): number | undefined {
  const position = readWholeNumber(cell);
  if (position === undefined || position <= MAX_QUEUE_ENTRIES) return position;
  throw new InputError(
    `${quote(cell)} is not a position, which is a whole number up to ${formatCount(MAX_QUEUE_ENTRIES)}.`,
  );
}
