import { expect, test } from 'vitest';
import { BlockMeans } from './inference.js';
import { criticalValue, upperTail } from './student-t.js';

test.each([
  [0.025, 1, 12.7062],
  [0.025, 2, 4.3027],
  [0.025, 9, 2.2622],
  [0.0005, 18, 3.9216],
  [0.005, 39, 2.7079],
])("a tail of %f with %i degrees has the tables' t", (tail, degrees, t) => {
  expect(criticalValue(tail, degrees)).toBeCloseTo(t, 3);
  expect(upperTail(-t, degrees)).toBeCloseTo(1 - tail, 4);
});

test('equal blocks give the t interval of their means', () => {
  // The blocks' means are 1 to 10, with a standard error of 0.9574.
  const sums = Array.from({ length: 10 }, (_, at) => 100 * (at + 1));
  const means = new BlockMeans(sums.map(() => 100));
  expect(means.estimate(sums)).toEqual({ value: 5.5, low: expect.closeTo(3.334, 3), high: expect.closeTo(7.666, 3) });
  expect(means.pValue(sums)).toBeCloseTo(0.000139, 6);
  expect(means.pValue([])).toBe(1);
});

test('one lucky block is no discovery, however large', () => {
  expect(new BlockMeans(Array(20).fill(100)).pValue([1e6])).toBeGreaterThan(0.15);
});

test('under ten blocks there is no interval or test', () => {
  const means = new BlockMeans([100, 300]);
  expect(means.estimate([1, 3])).toEqual({ value: 0.01, low: null, high: null });
  expect(means.pValue([1, 3])).toBeNull();
});
