import { expect, test } from 'vitest';
import { spoofingSpecSchema } from './settings.js';
import { jobsOf } from './study.fixture.js';

const parts = (spec) => jobsOf(spec).map(([{ mode, bookInput, alpha, beta }]) => [mode, bookInput, alpha, beta]);

test('a mode is three defaults, each of which can be switched alone', () => {
  expect(parts({})).toEqual([
    ['original', 'raw', 0, 0],
    ['proposed', 'cascade', 0.8, 0.3],
  ]);
  expect(parts({ modes: ['proposed'], bookInputs: ['none'] })).toEqual([['proposed', 'none', 0.8, 0.3]]);
  expect(parts({ modes: ['proposed'], betas: [0] })).toEqual([['proposed', 'cascade', 0.8, 0]]);
  expect(parts({ modes: ['original'], alphas: [0.5] })).toEqual([['original', 'raw', 0.5, 0]]);
});

test('Table 1 is 26 runs from 13 trainings', () => {
  const jobs = jobsOf({ preset: 'table-1' });
  expect(jobs).toHaveLength(13);
  for (const job of jobs) expect(job.map(({ detector }) => detector)).toEqual(['oc-svm', 'isolation-forest']);
  expect(jobs.filter(([{ encoder }]) => encoder === 'none')).toHaveLength(1);
});

test('a preset runs what its tables share once, and takes the encoders that are given', () => {
  expect(jobsOf({ preset: 'tables-2-3' })).toHaveLength(4 + 5 - 1);
  expect(jobsOf({ preset: 'figures-2-4' })).toHaveLength(6 + 36 + 3);
  expect(jobsOf({ preset: 'figure-2', encoders: ['lstm'] }).map(([run]) => [run.encoder, run.injectedLevels])).toEqual([
    ['lstm', [1]],
    ['lstm', null],
  ]);
});

test.each([
  [{ preset: 'table-1', alphas: [0.5] }, 'The table-1 preset chooses this'],
  [{ injectedLevels: [6] }, 'reads 5 levels'],
  [{ modes: ['original'], bookEncoders: ['lstm'] }, 'Only the cascade'],
  [{ encoders: ['none'], bookEncoders: ['ladder'] }, 'Only the cascade'],
  [{ trainingProfile: 'unseen' }, 'randomised'],
])('%j is refused', (spec, message) => {
  expect(() => spoofingSpecSchema.parse({ study: 'spoofing', stocks: ['A'], ...spec })).toThrow(message);
});
