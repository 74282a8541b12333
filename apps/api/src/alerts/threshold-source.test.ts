import { expect, test } from 'vitest';
import { describeShortfall, planThreshold } from './threshold-source.js';

const days = (count) =>
  Array.from({ length: count }, (_, at) => new Date(Date.UTC(2024, 0, at + 1)).toISOString().slice(0, 10));

test('a stock needs 8 days for a threshold of its own, and never gives more than 5', () => {
  expect(planThreshold(days(7), undefined)).toEqual({
    thresholdSource: 'otherStocks',
    thresholdDays: [],
    calibrationDays: days(7).slice(2),
  });
  expect(planThreshold(days(8), undefined)).toMatchObject({
    thresholdSource: 'ownDays',
    thresholdDays: ['2024-01-06'],
  });
  expect(planThreshold(days(100), undefined).calibrationDays).toEqual(days(85).slice(80));
});

test('validation data is too short where it would not hold one alert', () => {
  expect(describeShortfall(0.2, 5)).toBeNull();
  expect(describeShortfall(0.15, 5)).toContain('it held 0.15 stock-days, and 0.2 are needed');
});
