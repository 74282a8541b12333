import { describe, expect, it } from 'vitest';
import { bookAt, read, refusal } from '../importing/read-books.fixture.js';
import { TimeReader } from './time-reader.js';

const SECONDS = Date.parse('2024-01-31T09:30:05Z') / 1000;
const readTime = (cell: string, dateCell?: string) => new TimeReader(undefined).read(cell, dateCell);

it.each([
  '2024-01-31T09:30:05',
  '2024/1/31 9:30:05',
  '2024.01.31D09:30:05',
  '20240131-09:30:05',
  '20240131093005',
  '20240131T093005',
  '2024-01-31_09-30-05',
  '2024年1月31日 09:30:05',
  '31.01.2024 09.30.05',
  '1/31/2024, 9:30:05\u202fAM',
  '31-Jan-24 09:30:05',
  '31JAN2024 09:30:05',
  'Wednesday, January 31st, 2024 9:30:05 a.m.',
])("reads %s on the stock's clock", (cell) => {
  expect(readTime(cell)).toEqual({ seconds: SECONDS, nanoseconds: 0, offsetSeconds: undefined });
});

it.each([
  ['2024-01-31T09:30:05.123456789Z', 123456789, 0],
  ['2024-01-31 09:30:05,5 +0530', 5e8, 19_800],
  ['2024-01-31 09:30:05.088778456004-05', 88778456, -18_000],
  ['2024-01-31T09:30:05+08:00[Asia/Hong_Kong]', 0, 28_800],
  ['Wed, 31 Jan 2024 09:30:05 GMT', 0, 0],
  ['20240131T093005.25+08:00', 25e7, 28_800],
  ['20240131093005250', 25e7, undefined],
  [`${SECONDS}.25`, 25e7, 0],
  [`${SECONDS}123`, 123e6, 0],
  [`${SECONDS}123456`, 123456e3, 0],
  [`${SECONDS}123456789`, 123456789, 0],
  [(SECONDS * 1000 + 123).toExponential(), 123e6, 0],
  [(SECONDS * 1000 + 123).toLocaleString('en-US'), 123e6, 0],
])('keeps the fraction and offset of %s', (cell, nanoseconds, offsetSeconds) => {
  expect(readTime(cell)).toEqual({ seconds: SECONDS, nanoseconds, offsetSeconds });
});

it.each([
  ['09:30:05', '2024-01-31'],
  ['93005', '20240131'],
  ['93005000', '2024-01-31 00:00:00'],
  ['2024-01-31 09:30:05', '2024-02-01'],
  [`${SECONDS}`, '2024-01-31'],
])('reads %s beside the date %s', (cell, dateCell) => {
  expect(readTime(cell, dateCell).seconds).toBe(SECONDS);
});

it.each(['2024-01-02 09:30:#', '2024-01-02T09:30:#+05:30', '1/31/2024 9:30:# PM', '09:30:#Z'])(
  'reads times like %s in one minute as it would each alone',
  (pattern) => {
    const outcome = (reader: TimeReader, cell: string, date: string) => {
      try {
        return reader.read(cell, date);
      } catch (error) {
        return error;
      }
    };
    const reader = new TimeReader(undefined);
    for (const [at, seconds] of [
      '00',
      '01.5',
      '59.123456789',
      '02.1234567891',
      '60',
      '03.',
      '4',
      '05,5',
      '06',
    ].entries()) {
      const [cell, date] = [pattern.replace('#', seconds), at < 8 ? '2024-01-02' : '2024-01-03'];
      expect(outcome(reader, cell, date)).toEqual(outcome(new TimeReader(undefined), cell, date));
    }
  },
);

it('reads the hours around noon and midnight', () => {
  const hours = ['12:00 AM', '12:00 PM', '1:00 pm'].map((cell) => readTime(cell, '1970-01-01').seconds / 3600);
  expect(hours).toEqual([0, 12, 13]);
});

it.each([
  ['2023-02-29 10:00', /does not exist/],
  ['2024-01-31 24:00:00', /does not exist/],
  ['2024-01-31 13:00 PM', /does not exist/],
  ['0024-01-31 10:00', /outside the years/],
  ['09:30:05', /has no date/],
  ['2024-01-31', /not a date with a time/],
  ['20240131', /not a date with a time/],
  ['34200.5', /not a date with a time/],
  ['202401310930', /not a date with a time/],
  ['1.70669E+12', /lost digits/],
  ['2024-01-31 09:30 CST', /not an offset/],
])('refuses %s', (cell, message) => {
  expect(() => readTime(cell)).toThrow(message);
});

describe('the order of day and month', () => {
  const firstDay = async (...args: Parameters<typeof read>) => (await read(...args)).days[0].day;
  const doubtful = Array<string>(3000).fill('01/02/2024 10:00');

  it('is settled by a date anywhere in the file', async () => {
    expect(await firstDay(bookAt(...doubtful, '13/02/2024 10:00'))).toBe('2024-02-01');
    expect(await firstDay(bookAt(...doubtful, '01/13/2024 10:00'))).toBe('2024-01-02');
  });

  it('is otherwise asked for', async () => {
    expect(await refusal(bookAt(doubtful[0]))).toMatch(/line 2, column "time": The date "01\/02\/2024".*--date-order/);
    expect(await refusal(bookAt('24/01/13 10:00'))).toMatch(/--date-order/);
    expect(await firstDay(bookAt(doubtful[0]), { dateOrder: 'day-first' })).toBe('2024-02-01');
    expect(await firstDay(bookAt('1/2/24 10:00'), { dateOrder: 'month-first' })).toBe('2024-01-02');
  });

  it('may not change within a file', async () => {
    expect(await refusal(bookAt('13/02/2024 10:00', '02/14/2024 10:00'))).toMatch(/line 3.*in one order/);
  });
});
