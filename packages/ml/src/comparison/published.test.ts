import { expect, test } from 'vitest';
import { publishedTables } from './published.js';

// The ratios as the paper prints them, in its Tables 2, 6 and 7.
const PRINTED_RATIOS = {
  20: [
    [85.65, 88.87, 88.19],
    [85.9, 86.54, 85.63],
    [83.15, 85.93, 85.31],
    [86.24, 87.48, 86.82],
    [79.49, 87.87, 85.69],
    [93.52, 96.11, 96.13],
    [83.36, 86.34, 85.31],
    [86.68, 90.96, 89.94],
  ],
  50: [
    [106.84, 100.61, 106.07],
    [90.63, 89.09, 88.4],
    [104.27, 101.81, 102.75],
    [99.95, 100.21, 100.2],
    [87.89, 89.71, 91.37],
    [94.18, 92.3, 91.44],
    [95.91, 95.03, 95.77],
    [96.63, 96.37, 97.84],
  ],
  100: [
    [111.21, 109.82, 109.85],
    [96.58, 94.3, 93.18],
    [108.09, 103.7, 102.14],
    [99.25, 99.73, 101.31],
    [104.79, 112.27, 116.81],
    [108.13, 99.92, 97.39],
    [92.96, 95.68, 96.67],
    [103.82, 101.37, 99.91],
  ],
};

const percents = (id) =>
  publishedTables()
    .find((table) => table.id === `published-${id}`)
    .rows.map((row) => row.flatMap(({ text }) => (/^[\d.]+$/.test(text) && text.includes('.') ? Number(text) : [])));

test.each(Object.entries(PRINTED_RATIOS))("the paper's scores at k = %s give its ratios", (horizon, printed) => {
  const rows = percents(`scores-k${horizon}`);
  // Scores near 40 that are rounded to 0.005 move their ratio by up to 0.03.
  printed.forEach((ratios, stock) =>
    ratios.forEach((ratio, metric) => expect(Math.abs(rows[stock][6 + metric] - ratio)).toBeLessThan(0.031)),
  );
});

test("the mean row gives the paper's means", () => {
  const means = percents('scores-k20').at(-1);
  expect(means.slice(0, 3)).toEqual([70.58, 63.43, 65.2]);
});

test("the paper's confusion matrices give its posteriors and its Table 5", () => {
  expect(percents('confusion-anonymous-lob-k20')).toEqual([
    [76.48, 16.19, 13.3],
    [10.98, 67.05, 15.3],
    [12.54, 16.76, 71.4],
  ]);
  expect(percents('confusion-broker-id-k20')).toEqual([
    [60.78, 17.65, 18.65],
    [23.6, 64.1, 24.35],
    [15.62, 18.25, 57],
  ]);
  expect(percents('decisions-k20')).toEqual([
    [76.48, 71.4, 73.94, 13.3, 12.54, 12.92],
    [60.78, 57, 58.89, 18.65, 15.62, 17.14],
  ]);
});

test("the ranges are the paper's Table 8, without its slips", () => {
  const rows = percents('ranges');
  // At k = 20 the paper swaps the two models, and it ends the ratio of recall at 90.96 though one stock has 96.11.
  expect(rows[0]).toEqual([60.01, 76.93, 57.65, 66.56, 57.63, 68.7]);
  expect(rows[1]).toEqual([55.55, 64.25, 53.36, 58.33, 53.7, 59.39]);
  expect(rows[2]).toEqual([79.49, 93.52, 85.93, 96.11, 85.31, 96.13]);
  expect(rows[6]).toEqual([40.9, 49.21, 40.68, 47.89, 40.53, 47.77]);
  expect(rows[7]).toEqual([45.49, 49.82, 42.94, 49.64, 41.9, 49.62]);
});

test('all nine tables are there, marked as published', () => {
  const tables = publishedTables();
  expect(tables.map(({ paperTable }) => paperTable).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(tables.every(({ published, title }) => published && title.startsWith('Published'))).toBe(true);
});
