import { InputError } from '@lobscope/market/errors';
import { expect, test } from 'vitest';
import { blockOf, NEVER_ABORTED, stockOf, walk } from '../study.fixture.js';
import { readSeries } from './series.js';
import { mapParts } from '../../study/parts.js';
import { splitSeries } from './split.js';

const seriesOf = (blocks) => readSeries(stockOf(blocks), NEVER_ABORTED);
const spansOf = ({ parts }) => mapParts((part) => parts[part].spans.map(({ start, end }) => [start, end]));
const daysOf = ({ parts }) => mapParts((part) => parts[part].spans.map(({ day }) => Number(day.slice(8))));
const dates = (...ranges) =>
  mapParts((_, at) => ({ from: `2024-01-0${ranges[at][0]}`, to: `2024-01-0${ranges[at][1]}` }));

test('a segment ends with the day, or where usable ticks are over 30 minutes apart', async () => {
  const { segments, days } = await seriesOf([
    blockOf([1, 1], [2, 2]),
    blockOf([1, 2, 0], [2, 2, 2], { startSecond: 1801 }),
    blockOf([1], [2], { startSecond: 3602 }),
    blockOf([3], [2], { day: '2024-01-03' }),
    blockOf([1], [2], { day: '2024-01-04' }),
  ]);
  expect(segments.map(({ start, end }) => end - start)).toEqual([3, 1, 1]);
  expect(days.map(({ day }) => day)).toEqual(['2024-01-02', '2024-01-04']);
});

test('eight days or more are split by day, with the first set aside', async () => {
  const split = splitSeries(await seriesOf(walk({ days: 8, ticksPerDay: 130 })), 20, null);
  expect(split.by).toBe('days');
  expect(daysOf(split)).toEqual({ train: [2, 3, 4, 5], validation: [6], test: [7, 8] });
});

test('fewer days are cut by tick, and no window or horizon crosses a cut', async () => {
  const series = await seriesOf(walk({ days: 2, ticksPerDay: 1500 }));
  const split = splitSeries(series, 20, null);
  expect(split.by).toBe('ticks');
  expect(spansOf(split)).toEqual({
    train: [
      [99, 1480],
      [1599, 2080],
    ],
    validation: [[2199, 2530]],
    test: [[2649, 2980]],
  });
  expect(spansOf(splitSeries(series, 150, null)).test).toEqual([[2699, 2850]]);
});

test('dates override both, and may put test before validation', async () => {
  const split = splitSeries(await seriesOf(walk({ days: 6, ticksPerDay: 130 })), 20, dates([1, 2], [5, 9], [3, 3]));
  expect(split.by).toBe('dates');
  expect(daysOf(split)).toEqual({ train: [1, 2], validation: [5, 6], test: [3] });
});

test.each([
  [[], null, /no usable ticks/],
  [walk({ ticksPerDay: 500 }), null, /validation part has no samples.*120 usable ticks in a row.*is 75/],
  [walk({ days: 3, ticksPerDay: 130 }), dates([1, 1], [2, 2], [7, 9]), /test dates.*2024-01-01 to 2024-01-03/],
])('too little data is refused with the cause (%#)', async (blocks, ranges, message) => {
  const series = await seriesOf(blocks);
  expect(() => splitSeries(series, 20, ranges)).toThrow(InputError);
  expect(() => splitSeries(series, 20, ranges)).toThrow(message);
});
