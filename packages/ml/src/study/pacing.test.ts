import { afterEach, expect, test, vi } from 'vitest';
import { throttledProgress, validatesAfter } from './pacing.js';

afterEach(() => void vi.useRealTimers());

test.each([
  [10, 3, [4, 7, 10]],
  [3, 10, [1, 2, 3]],
])('%i steps with %i validations have them after %j', (steps, validations, expected) => {
  const all = Array.from({ length: steps }, (_, at) => at + 1);
  expect(all.filter((step) => validatesAfter(step, steps, validations))).toEqual(expected);
});

test('progress goes out twice a second, and at every point of the curve', () => {
  vi.useFakeTimers();
  const reported: number[] = [];
  const report = throttledProgress({ onProgress: ({ step }) => reported.push(step) } as any);
  for (let step = 0; step < 15; step++) {
    report({ step, plannedSteps: 15, point: step === 7 ? ({} as any) : undefined });
    vi.advanceTimersByTime(100);
  }
  expect(reported).toEqual([0, 5, 7, 12]);
});
