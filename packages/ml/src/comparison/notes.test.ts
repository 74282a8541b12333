import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { scoreConfusion } from '../metrics/classification.js';
import { priceRunWarnings } from './run-warnings.js';
import { confusionAt, noisyDays, report, run, steady, warningsOf } from './runs.fixture.js';

const ALWAYS_FLAT = [0, 1, 2].map(() => [0, 300, 0]);
const MOSTLY_FLAT = [0, 1, 2].map(() => [1, 199, 100]);
const titlesOf = (notes) => notes.flatMap(({ title }) => (title && title !== 'One seed' ? title : []));

test.each([
  [[], steady(0.5), {}],
  [['No better than a rule'], steady(0.4), {}],
  [['Not clearly better than a rule'], [...steady(0.4).slice(1), 0.5], {}],
  [['A class is never predicted'], steady(0.5), { test: ALWAYS_FLAT }],
  [['A class is hardly predicted'], steady(0.5), { test: MOSTLY_FLAT }],
  [['Tiny test set'], steady(0.5), { parts: { test: { samples: 240, classCounts: [80, 80, 80] } } }],
])('an experiment warns of %j', (titles, days, result) => {
  expect(titlesOf(report([run('A', 'deeplob', days, result)]).notes)).toEqual(titles);
});

test('a model is held against the majority rule where that is the better one', () => {
  const weak = run('A', 'deeplob', steady(0.1));
  for (const slice of weak.result.slices) slice.momentum = confusionAt(0.02);
  expect(warningsOf(report([weak]))).toContain(
    'The majority rule, which learns nothing, has an F1 as high as or higher than DeepLOB.',
  );
});

test('the same fault in a hundred runs takes one line', () => {
  const random = new Random(1);
  const runs = Array.from({ length: 100 }, (_, at) =>
    run(`S${at % 50}`, 'broker-placebo', noisyDays(random, 0.6), { seed: Math.floor(at / 50), test: ALWAYS_FLAT }),
  );
  expect(warningsOf(report(runs))).toMatch(
    /^Placebo never predicts "down" or "up" in 100 runs, on S0, S1, S2 and 47 more\. [^\n]*$/,
  );
});

test('a run is warned of by itself', () => {
  const titles = (confusion, slicing, times = 1) => {
    const scored = (counts) => scoreConfusion(counts.map((row) => row.map((count) => times * count)));
    const baselines = { momentum: scored(confusionAt(0.4)), majority: scored(ALWAYS_FLAT) };
    return titlesOf(priceRunWarnings({ horizon: 20, slicing, test: scored(confusion), baselines }));
  };
  expect([titles(confusionAt(0.5), 'days', 2), titles(confusionAt(0.5), 'blocks', 14)]).toEqual([[], []]);
  expect(titles(confusionAt(0.5), 'blocks', 13)).toEqual(['Tiny test set']);
  expect(titles(ALWAYS_FLAT, 'days')).toEqual(['Tiny test set', 'No better than a rule', 'A class is never predicted']);
  expect(titles(confusionAt(0.9).with(0, [0, 0, 0]), 'days', 2)).toEqual(['A class is missing']);
});
