import { expect, test } from 'vitest';
import { DAYS } from './benchmark.js';
import { cutStockDays, daysOfFile } from './stock-days.js';

/** Where the stocks of the published Train CF_7 start. */
const STARTS = [0, 23_336, 68_210, 106_759, 161_434];

function asks(starts) {
  const cents = new Float64Array(254_750);
  starts.forEach((start, stock) => cents.fill([2615, 1230, 1700, 1240, 3450][stock], start));
  return cents;
}

test('the usual training file is cut by stock and then by day', () => {
  const cut = cutStockDays(asks(STARTS), daysOfFile(undefined, 254_750));
  expect(cut).toHaveLength(35);
  expect(cut[8]).toEqual({ symbol: 'FI2010-OUT1V', day: '2010-06-02', start: 29_654, end: 35_776 });
  expect(cut[34]).toEqual({ symbol: 'FI2010-WRT1V', day: '2010-06-09', start: 241_859, end: 254_750 });
});

test('a stock that starts one sample late is refused', () => {
  expect(() => cutStockDays(asks(STARTS.with(2, 68_211)), DAYS.slice(0, 7))).toThrow(/68212.*published.*68211/);
});

test("a name is refused where the length is another file's", () => {
  expect(daysOfFile(['2010-06-14'], 31_937)).toEqual(['2010-06-14']);
  expect(() => daysOfFile(['2010-06-14'], 254_750)).toThrow(/2010-06-01 to 2010-06-09/);
});
