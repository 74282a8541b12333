import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAlerts, thresholdsByAlerts } from './alerts.js';

test('adjacent flagged ticks merge', () => {
  expect(findAlerts(Float32Array.of(1, 1, 0, 1, 0, 0, 1), (score) => score > 0)).toEqual([
    { start: 0, end: 2 },
    { start: 3, end: 4 },
    { start: 6, end: 7 },
  ]);
});

test('each threshold is the lowest that a search from the top finds within its number of alerts', async () => {
  const sequence = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 30, maxLength: 200, size: 'max' });
  const property = fc.property(fc.array(sequence, { minLength: 1, maxLength: 3 }), (lists) => {
    const sequences = lists.map((list) => Float32Array.from(list));
    const alertsAbove = (threshold) =>
      sequences.flatMap((scores) => findAlerts(scores, (score) => score > threshold)).length;
    const rising = lists.flat().sort((a, b) => a - b);
    const candidates = rising.slice(Math.floor(0.9 * rising.length)).reverse();
    const thresholds = thresholdsByAlerts(sequences);
    for (let budget = 0; budget < thresholds.length + 2; budget++) {
      const firstOver = candidates.findIndex((threshold) => alertsAbove(threshold) > budget);
      expect(thresholds[Math.min(budget, thresholds.length - 1)]).toBe(
        candidates.at(firstOver < 0 ? -1 : firstOver - 1),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
