import { spoofingJobs, spoofingSpecSchema } from '@lobscope/ml/spoofing/settings';
import { expect, test } from 'vitest';
import { estimateSeconds } from './spoofing-time.js';

function job(spec = {}, testTicks = 100_000) {
  const [[settings]] = spoofingJobs(spoofingSpecSchema.parse({ study: 'spoofing', stocks: ['A'], ...spec }));
  return { settings, testTicks };
}

const MEASURED = [{ ...job({ steps: 100 }), trainSeconds: 10, seconds: 14 }];

test.each([
  ['the same job', job({ steps: 100 }), 14],
  ['more steps lengthen the training', job({ steps: 300 }), 34],
  ['more data lengthens the scoring', job({ steps: 100 }, 300_000), 22],
  ['a time limit bounds only the training', job({ steps: 300, maxSeconds: 1 }), 5],
  ['another encoder is unknown', job({ steps: 100, encoders: ['lstm'], maxSeconds: 1 }), undefined],
  ['far more work is unknown', job({ steps: 5000 }), undefined],
])('%s', (_, planned, seconds) => {
  expect(estimateSeconds([planned], MEASURED, 2)).toBe(seconds);
});

test('jobs share the seats', () => {
  expect(estimateSeconds(Array(6).fill(job({ steps: 100 })), MEASURED, 2)).toBe(42);
});

test('a job that was cut short counts for the steps that it took', () => {
  expect(estimateSeconds([job({ steps: 100 })], [{ ...MEASURED[0], trainedShare: 0.5 }], 2)).toBe(24);
});
