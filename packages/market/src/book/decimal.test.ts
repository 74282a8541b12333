import { expect, it } from 'vitest';
import { InputError } from '../errors.js';
import { commonTick, formatDecimal, parseTick } from './decimal.js';

it.each([
  [200, 2, '2'],
  [5, 3, '0.005'],
  [1200, 0, '1200'],
  [-150, 2, '-1.5'],
  [0, 4, '0'],
  [2 ** 50, 9, '1125899.906842624'],
])('writes %d with %d decimals as %s', (units, decimals, text) => {
  expect(formatDecimal({ units, decimals })).toBe(text);
});

it.each([
  ['0.010', 1, 2],
  [' ,05 ', 5, 2],
  ['0,005', 5, 3],
  ['100', 100, 0],
  ['2.0', 2, 0],
])('reads the tick "%s"', (text, units, decimals) => {
  expect(parseTick(text)).toEqual({ units, decimals });
});

it.each(['', '0', '0.00', '-0.01', 'cent', '1,000', '0.0000000001'])('refuses the tick "%s"', (text) => {
  expect(() => parseTick(text)).toThrow(InputError);
});

it('finds the coarsest grid of two ticks', () => {
  expect(formatDecimal(commonTick(parseTick('0.02'), parseTick('0.005')))).toBe('0.005');
  expect(formatDecimal(commonTick(parseTick('0.25'), parseTick('0.1')))).toBe('0.05');
});
