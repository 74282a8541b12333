import { expect, test } from 'vitest';
import { OneCycle } from './schedule.js';

const ratesOf = (schedule) => Array.from({ length: schedule.lastsSteps }, (_, step) => schedule.rate(step));

test.each([1, 2, 9, 500])('a cycle of %i steps reaches its peak, and every step moves', (steps) => {
  const rates = ratesOf(new OneCycle(steps, 0.01));
  expect(Math.max(...rates)).toBeCloseTo(0.01, 12);
  expect(Math.min(...rates)).toBeGreaterThan(0);
});

test('winding down falls from the current rate to nearly zero, and happens once', () => {
  const schedule = new OneCycle(1000, 0.01);
  const current = schedule.rate(400);
  schedule.windDown(400);
  schedule.windDown(450);
  expect(schedule).toMatchObject({ lastsSteps: 500, isShortened: true });
  expect(schedule.rate(400)).toBe(current);
  expect(schedule.rate(499)).toBeLessThan(current / 1000);
});

test('winding down never lengthens a cycle', () => {
  const schedule = new OneCycle(1000, 0.01);
  schedule.windDown(950);
  expect(schedule).toMatchObject({ lastsSteps: 1000, isShortened: false });
});
