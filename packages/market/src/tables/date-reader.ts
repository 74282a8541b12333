import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { quote } from '../wording.js';
import { AmbiguousCell, cleanCell } from './cells.js';

type DateOrder = NonNullable<ImportOptions['dateOrder']>;

const FIRST_YEAR = 1970;
export const LAST_YEAR = 2199;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const YEAR_FIRST = /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[日.]?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$/;
const MONTH_NAMED = [
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?<month>[a-z]{3,9})[-/., ]*(?<year>\d{4}|\d\d)$/i,
  /^(?<month>[a-z]{3,9})[-/. ]*(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/i,
  /^(?<year>\d{4})[-/. ]*(?<month>[a-z]{3,9})[-/. ]*(?<day>\d\d?)$/i,
];

/** The order of a date, at the start of a cell, that can be read in only one. */
function orderShownBy(cell: string): DateOrder | undefined {
  const [, first, second] = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?\d{4}/.exec(cleanCell(cell).replace(WEEKDAY, '')) ?? [];
  return Number(first) > 12 ? 'day-first' : Number(second) > 12 ? 'month-first' : undefined;
}

function midnightSeconds(text: string, yearText: string, month: number, day: number): number {
  const year = Number(yearText) + (yearText.length > 2 ? 0 : yearText < '70' ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
    throw new InputError(`The date ${quote(text)} does not exist. Correct it, and write all dates in one order.`);
  }
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    throw new InputError(`The date ${quote(text)} is outside the years ${FIRST_YEAR} to ${LAST_YEAR}. Correct it.`);
  }
  return date.getTime() / 1000;
}

/** Reads the dates of one file, which must agree on whether the day or the month comes first. */
export class DateReader {
  private order: DateOrder | undefined;
  private lastText: string | undefined;
  private lastSeconds: number | undefined;

  /** `fallbackOrder` applies where no date in the file shows the order. */
  constructor(private readonly fallbackOrder: DateOrder | undefined) {}

  /** Seconds from 1970 to the date's midnight on the same clock, or nothing where the text is not shaped like a date. */
  read(text: string): number | undefined {
    if (text !== this.lastText) {
      this.lastSeconds = this.parse(text.replace(WEEKDAY, ''));
      this.lastText = text;
    }
    return this.lastSeconds;
  }

  private parse(text: string): number | undefined {
    const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
    if (year) return midnightSeconds(text, year, Number(month), Number(day));

    const yearLast = YEAR_LAST.exec(text);
    if (yearLast) {
      const [first, second] = [Number(yearLast[1]), Number(yearLast[2])];
      this.order ??= orderShownBy(text);
      // With a short year, even 24/01/13 could have its year first.
      if (!this.order && (first !== second || yearLast[3].length === 2)) throw this.ambiguous(text);
      return this.order === 'day-first'
        ? midnightSeconds(text, yearLast[3], second, first)
        : midnightSeconds(text, yearLast[3], first, second);
    }

    const named = MONTH_NAMED.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
    const monthIndex = named ? MONTHS.findIndex((name) => name.startsWith(named.month.toLowerCase())) : -1;
    return named && monthIndex >= 0 ? midnightSeconds(text, named.year, monthIndex + 1, Number(named.day)) : undefined;
  }

  private ambiguous(text: string): AmbiguousCell {
    return new AmbiguousCell(
      `The date ${quote(text)} can be read in more than one order, and no other date in the file shows which. ` +
        'Give --date-order day-first or --date-order month-first, or write dates like 2024-01-31.',
      async (search) => {
        this.order = (await search(orderShownBy)) ?? this.fallbackOrder;
        return this.order !== undefined;
      },
    );
  }
}
