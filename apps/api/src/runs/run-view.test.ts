import { expect, test } from 'vitest';
import { viewRun } from './run-view.js';

test('a finished run says how often it was resumed, and one that trained elsewhere never was', () => {
  const row: any = { study: 'price', settings: { seed: 1 }, step: 0, plannedSteps: 0 };
  const confusion = [0, 1, 2].map((actual) => [0, 1, 2].map((predicted) => Number(actual === predicted)));
  const result: any = { parts: {}, test: confusion, baselines: { momentum: confusion, majority: confusion } };
  const results = [null, result, { ...result, resumes: 2 }];
  expect(results.map((each) => viewRun(row, each).resumes)).toEqual([null, 0, 2]);
});
