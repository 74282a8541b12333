import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundTicks } from './round-ticks';

test('ticks are round numbers', () => {
  const { ticks, tickFormatter } = roundTicks([0.21, 0.625], 5, 0.05);
  expect(ticks.map(tickFormatter)).toEqual(['0.2', '0.3', '0.4', '0.5', '0.6', '0.7']);
});

test('a few ticks with distinct labels cover any values', async () => {
  const values = fc.array(fc.double({ min: 0, max: 1000, noNaN: true }), { minLength: 1 });
  await fc.assert(
    fc.property(values, (some) => {
      const { ticks, domain, tickFormatter } = roundTicks(some, 5, 0.05);
      expect(domain[0]).toBeLessThanOrEqual(Math.min(...some) + 1e-6);
      expect(domain[1]).toBeGreaterThanOrEqual(Math.max(...some) - 1e-6);
      expect(new Set(ticks.map(tickFormatter)).size).toBe(ticks.length);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThan(8);
    }),
    { seed: 1 },
  );
});
