import { POWERS_OF_TEN } from '../book/decimal.js';
import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import type { Stamp } from '../time.js';
import { quote } from '../wording.js';
import { cleanCell } from './cells.js';
import { DateReader, LAST_YEAR } from './date-reader.js';

/** A time as a file wrote it, on the clock that wrote it. */
export interface WrittenTime extends Stamp {
  /** How far that clock is ahead of UTC, or nothing where it is the stock's own. */
  readonly offsetSeconds: number | undefined;
}

export function isSameTime(a: WrittenTime, b: WrittenTime): boolean {
  return a.seconds === b.seconds && a.nanoseconds === b.nanoseconds && a.offsetSeconds === b.offsetSeconds;
}

const MAX_TIME_CHARACTERS = 100;
export const END_SECONDS = Date.UTC(LAST_YEAR + 1) / 1000;

const CLOCK = /^(\d\d?):(\d\d)(?::(\d\d)(?:[.,:](\d+))?)? ?(?:([ap])\.?m\.?)? ?(.*)$/i;
const COMPACT_CLOCK = /^(\d\d?)[-.]?(\d\d)[-.]?(\d\d)(?:[.,]?((?<=[.,])\d+|\d{3}))?() ?([^\d.,].*|)$/;
const OFFSET = /^(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d\d?)(?::?([0-5]\d))?(?: ?\[[\w/+-]+\]| utc)?)$/i;
const COMPACT_STAMP = /^(\d{8})(?:[T _-]?(\d{6}(?:\d{3})?(?:\D.*)?)|[T _-](\d{5}))$/i;
const DOTTED_STAMP = /^(.{8,10})[T _](\d\d?[-.]\d\d[-.]\d\d.*)$/i;
const GROUPED_DIGITS = /^\d{1,3}([,. '])\d{3}(?:\1\d{3}){2,}$/;
const PLAIN_SECONDS = /[0-5]\d(?:\.\d{1,9})?/y;
const AROUND_SECONDS = /^([^:]*\d:\d\d:)(\d\d)(?:\.\d+)?((?:[ Z+-].*)?)$/;
const UNIX_TIME = /^(\d+)(?:[.,](\d*))?(?:e\+?(\d\d?))?$/i;

/** Several times as fast as Number(), which must allow for any spelling. */
function valueOfDigits(digits: string, start = 0, end = digits.length): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + (digits.charCodeAt(at) & 15);
  return value;
}

function nanosecondsOf(fraction: string): number {
  // Digits past the ninth are the noise of a float.
  const digits = fraction.slice(0, 9);
  return valueOfDigits(digits) * POWERS_OF_TEN[9 - digits.length];
}

/** The unit, from seconds to nanoseconds, shows in the number of digits, for any time after 1989. */
function readUnixTime(text: string): WrittenTime | undefined {
  const [, whole, fraction = '', exponent] =
    UNIX_TIME.exec(GROUPED_DIGITS.test(text) ? text.replace(/\D/g, '') : text) ?? [];
  if (!whole) return undefined;
  const wholeDigits = whole.length + Number(exponent ?? 0);
  const secondDigits = whole[0] >= '6' && wholeDigits % 3 === 0 ? 9 : 10;
  if (![0, 3, 6, 9].includes(wholeDigits - secondDigits) || whole[0] === '0') return undefined;
  const digits = whole + fraction;
  if (digits.length < secondDigits) {
    throw new InputError(`The time ${quote(text)} has lost digits, as in a spreadsheet. Export it again in full.`);
  }
  const seconds = valueOfDigits(digits.slice(0, secondDigits));
  if (seconds >= END_SECONDS) return undefined;
  return { seconds, nanoseconds: nanosecondsOf(digits.slice(secondDigits)), offsetSeconds: 0 };
}

/** Parts the date, which is empty where there is none, from the clock and its offset. */
function splitStamp(text: string): [date: string, clock: string] | undefined {
  const colon = text.indexOf(':');
  if (colon < 0 || text.length - colon === 3) {
    const match = COMPACT_STAMP.exec(text) ?? DOTTED_STAMP.exec(text);
    if (match) return [match[1], match[2] ?? match[3]];
  }
  if (colon < 0) return undefined;
  const start = Math.max(0, colon - (/\d/.test(text.charAt(colon - 2)) ? 2 : 1));
  let end = start;
  while (end > 0 && 'TtD _,-'.includes(text[end - 1])) end--;
  return [text.slice(0, end), text.slice(start)];
}

/** A time that was read, less its seconds: the next is most likely spelled the same around them. */
interface Minute {
  readonly before: string;
  readonly after: string;
  readonly dateCell: string | undefined;
  readonly seconds: number;
  readonly offsetSeconds: number | undefined;
}

/** Nothing, unless the cell differs from the minute's only in seconds that are written plainly. */
function readInMinute(cell: string, { before, after, seconds, offsetSeconds }: Minute): WrittenTime | undefined {
  const end = cell.length - after.length;
  const fractionStart = before.length + 3;
  PLAIN_SECONDS.lastIndex = before.length;
  if (!PLAIN_SECONDS.test(cell) || PLAIN_SECONDS.lastIndex !== end) return undefined;
  if (cell.slice(0, before.length) !== before || cell.slice(end) !== after) return undefined;
  return {
    seconds: seconds + valueOfDigits(cell, before.length, before.length + 2),
    nanoseconds:
      end > fractionStart ? valueOfDigits(cell, fractionStart, end) * POWERS_OF_TEN[9 - end + fractionStart] : 0,
    offsetSeconds,
  };
}

/** Reads the times of one file. */
export class TimeReader {
  private readonly dates: DateReader;
  private minute: Minute | undefined;
  private lastOffsetText = '';
  private lastOffsetSeconds: number | undefined;

  /** `isUtc` is for a column whose name says so, though its cells do not. */
  constructor(
    dateOrder: ImportOptions['dateOrder'],
    private readonly isUtc = false,
  ) {
    this.dates = new DateReader(dateOrder);
  }

  /** `dateCell` counts only where `cell` holds no date. */
  read(cell: string, dateCell?: string): WrittenTime {
    const { minute } = this;
    const inMinute = minute && minute.dateCell === dateCell && readInMinute(cell, minute);
    if (inMinute) return inMinute;
    const text = cleanCell(cell);
    const time = text.length <= MAX_TIME_CHARACTERS ? this.parse(text, dateCell) : undefined;
    if (time) {
      const [, before, second, after] = (text === cell && AROUND_SECONDS.exec(text)) || [];
      const { seconds, offsetSeconds } = time;
      if (before) this.minute = { before, after, dateCell, seconds: seconds - valueOfDigits(second), offsetSeconds };
      return time;
    }
    throw new InputError(
      `${quote(text)} is not a date with a time of day. Write it like 2024-01-31 09:30:00.5 or as Unix time, ` +
        'or remove the row if it is not data.',
    );
  }

  private parse(text: string, dateCell: string | undefined): WrittenTime | undefined {
    const parts = splitStamp(text);
    // Beside a date, up to nine digits are a clock such as 093000500, and not Unix seconds before 2001.
    const isCompactClock = !parts && dateCell !== undefined && !/^\d{10}|e/i.test(text);
    if (!parts && !isCompactClock) return readUnixTime(text);
    const [ownDate, clockText] = parts ?? ['', text];
    const clock = CLOCK.exec(clockText) ?? COMPACT_CLOCK.exec(clockText);
    if (!clock) return undefined;
    const midnight = ownDate ? this.dates.read(ownDate) : this.readSeparateDate(text, dateCell);
    if (midnight === undefined) return undefined;

    const [, hourText, minuteText, secondText = '', fraction = '', half, offsetText] = clock;
    const [hour, minute, second] = [valueOfDigits(hourText), valueOfDigits(minuteText), valueOfDigits(secondText)];
    if (hour > (half ? 12 : 23) || minute > 59 || second > 59) {
      throw new InputError(`The time of day in ${quote(text)} does not exist. Correct it.`);
    }
    const hourOfDay = half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
    return {
      seconds: midnight + hourOfDay * 3600 + minute * 60 + second,
      nanoseconds: nanosecondsOf(fraction),
      offsetSeconds: offsetText ? this.readOffset(offsetText, text) : this.isUtc ? 0 : undefined,
    };
  }

  private readSeparateDate(text: string, dateCell: string | undefined): number {
    if (dateCell === undefined) {
      throw new InputError(`The time ${quote(text)} has no date. Add the date to it, or add a column named date.`);
    }
    // A date that has been through a spreadsheet or a database may carry a time of midnight.
    const midnight = this.dates.read(cleanCell(dateCell).replace(/[T ]0?0:00(:00(\.0+)?)?$/, ''));
    if (midnight !== undefined) return midnight;
    throw new InputError(`The date ${quote(dateCell)} beside this time is not a date. Write it like 2024-01-31.`);
  }

  private readOffset(offsetText: string, text: string): number | undefined {
    if (offsetText === this.lastOffsetText) return this.lastOffsetSeconds;
    const match = OFFSET.exec(offsetText);
    const [, sign, hours = 0, minutes = 0] = match ?? [];
    if (!match || Number(hours) > 14) {
      throw new InputError(
        `${quote(text)} ends in ${quote(offsetText)}, which is not an offset from UTC. ` +
          'Write one like +08:00, or remove it and give --zone.',
      );
    }
    this.lastOffsetText = offsetText;
    return (this.lastOffsetSeconds = (sign === '-' ? -60 : 60) * (Number(hours) * 60 + Number(minutes)));
  }
}
