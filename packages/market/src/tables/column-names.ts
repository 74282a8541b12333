import { InputError } from '../errors.js';
import { quote } from '../wording.js';

/** Most telling first. An instrument's number names a stock poorly, but keeps several in one file apart. */
export const SYMBOL_NAMES = (
  'symbol ticker code sym stockcode stocksymbol tickersymbol securitycode tscode windcode ric stock security ' +
  'instrument securityid stockid instrumentid 代码 股票代码 证券代码'
).split(' ');

/** Times of receipt come first, since vendors that give two times keep their rows in that order only. */
const TIME_NAMES = (
  'tsrecv localtimestamp recvtime receivetime receivedtime receivedat receipttimestamp ' +
  'timestamp datetime time utctimestamp utctime gmttime ts tsevent eventtime exchangetime exchangetimestamp localtime quotetime ticktime ' +
  'updatetime tradetime snapshottime queuetime queuets datatime unixtime epoch 时间 時間'
).split(' ');
const TIME_NAMES_WITH_UNITS = TIME_NAMES.flatMap((name) =>
  ['', 'ns', 'us', 'ms', 's', 'utc', 'gmt'].map((unit) => name + unit),
);

const DATE_NAMES = 'date tradedate tradingdate tradingday day 日期'.split(' ');

interface TimeColumns {
  readonly time: number;
  /** Where the time's own column holds only the clock. */
  readonly date?: number;
}

/** A name in lower case, without a unit in brackets, as in "Price (HKD)". */
export function withoutUnit(name: string): string {
  return name.toLowerCase().replace(/\([^()\d]*\)|\[[^[\]\d]*\]/g, '');
}

export function keyOf(name: string): string {
  return withoutUnit(name).replace(/[^\p{L}\d]/gu, '');
}

export function hasColumn(header: readonly string[], names: readonly string[]): boolean {
  return header.some((name) => names.includes(keyOf(name)));
}

/** Whether a column is named as a time, and not only as a date. */
export function hasClockColumn(header: readonly string[]): boolean {
  return hasColumn(header, TIME_NAMES_WITH_UNITS);
}

export function hasTimeColumn(header: readonly string[]): boolean {
  return hasClockColumn(header) || hasColumn(header, DATE_NAMES);
}

/** The column with the earliest of `names`, whatever its letter case and punctuation. */
export function findColumn(header: readonly string[], names: readonly string[]): number | undefined {
  const keys = header.map(keyOf);
  const name = names.find((name) => keys.includes(name));
  if (name === undefined) return undefined;
  const column = keys.indexOf(name);
  if (keys.lastIndexOf(name) !== column) throw doubledColumn(header, column, keys.lastIndexOf(name));
  return column;
}

export function doubledColumn(header: readonly string[], first: number, second: number): InputError {
  const [one, other] = [first, second].map((column) => `${column + 1} (${quote(header[column])})`);
  return new InputError(`Columns ${one} and ${other} name the same thing. Remove or rename one.`);
}

export function findSymbolColumn(header: readonly string[]): number | undefined {
  return findColumn(header, SYMBOL_NAMES);
}

export function namesUtc(name: string): boolean {
  return /utc|gmt/i.test(name);
}

export function findTimeColumns(header: readonly string[]): TimeColumns {
  const time = findColumn(header, TIME_NAMES_WITH_UNITS);
  const date = findColumn(header, DATE_NAMES);
  if (time !== undefined) return { time, date };
  if (date !== undefined) return { time: date };
  // pandas leaves an index of times unnamed.
  if (header[0] === '') return { time: 0 };
  throw new InputError('There is no time column. Expected one named time or timestamp, or a date and a time.');
}
