import { expect, test } from 'vitest';
import { intendedPrice } from './float-noise.js';

test.each([
  [2.92000008, 2.92],
  [233.619995, 233.62],
  [3.07999992, 3.08],
])('the single-precision price %d was meant as %d', (printed, meant) => {
  expect(intendedPrice(printed)).toBe(meant);
});

test.each([23456.699, 110.0078125, 0.00001234, 1.234567, 2.92000009, 100000.01])('the price %d is kept', (price) => {
  expect(intendedPrice(price)).toBe(price);
});
