import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { Resampler } from '../../comparison/bootstrap.js';
import { BOOTSTRAP_DRAWS } from '../types.js';
import { contest, evaluation, reportOf, runsOf, scores, stockResult } from './runs.fixture.js';
import { summariseDetections } from './summary.js';

const ONE = { modes: ['proposed'] };

test('scores are means over seeds and then over stocks', () => {
  const aucPr = { A: [0.6, 0.8], B: [0.9], C: [0.5, 0.5] };
  const runs = runsOf({ ...ONE, stocks: ['A', 'B', 'C'], seeds: [0, 1] }, ({ seed }, [stock]) => ({
    test: contest(aucPr[stock][seed] ?? 0),
  })).filter(({ stocks, settings }) => stocks[0] !== 'B' || settings.seed === 0);
  const found = reportOf(runs).detections.map(({ by, group, runs, test }) => [by, group, runs, test.model.aucPr.value]);
  expect(found).toEqual([
    ['all', null, 5, expect.closeTo(0.7)],
    ['sector', 'Banks', 3, expect.closeTo(0.8)],
    ['sector', 'Mines', 2, 0.5],
    ['stock', 'A', 2, expect.closeTo(0.7)],
    ['stock', 'B', 1, 0.9],
    ['stock', 'C', 2, 0.5],
  ]);
});

test('luck that a model shares with the rule cancels in the gain', () => {
  const runs = runsOf({ ...ONE, seeds: [1, 2, 3] }, ({ seed }) => ({
    test: contest(0.42 + seed / 10, 0.1, 0.4 + seed / 10),
  }));
  const { model, gain } = reportOf(runs).detections[0].test;
  expect(model.aucPr.high! - model.aucPr.low!).toBeGreaterThan(0.2);
  for (const end of Object.values(gain!)) expect(end).toBeCloseTo(0.02, 10);
});

test('the interval of the gain agrees with a plain bootstrap', () => {
  const random = new Random('noise');
  const noisy = (aucPr) =>
    evaluation(aucPr, { aucPrDraws: Array.from({ length: BOOTSTRAP_DRAWS }, () => aucPr + 0.05 * random.normal()) });
  const runs = runsOf({ ...ONE, stocks: ['A', 'B'], seeds: [1, 2, 3] }, () => ({
    test: {
      ...contest(noisy(0.5 + 0.4 * random.uniform())),
      rules: { shortGaps: noisy(0.4), quickCancels: noisy(0.2) },
    },
  }));
  const picks = new Resampler([]).seeds(3);
  const gains = Array.from({ length: BOOTSTRAP_DRAWS }, (_, draw) => {
    const drawn = runs.flatMap((run) => Array(picks[run.settings.seed - 1][draw]).fill(run.result.test));
    expect(drawn).toHaveLength(6);
    return (
      drawn.reduce((sum, { model, rules }) => sum + model.aucPrDraws[draw] - rules.shortGaps.aucPrDraws[draw], 0) / 6
    );
  }).sort((a, b) => a - b);

  // Runs finish in any order.
  const { gain, betterRule } = reportOf(random.shuffle([...runs])).detections[0].test;
  expect(betterRule).toBe('shortGaps');
  expect(gain).toMatchObject({ low: expect.closeTo(gains[5], 10), high: expect.closeTo(gains[194], 10) });
});

test('unseen settings have their own better rule, and skip runs that saw no episode', () => {
  const runs = runsOf({ ...ONE, seeds: [1, 2] }, ({ seed }) => ({
    unseen: seed === 1 ? contest(0.5, 0.6, 0.2) : null,
  }));
  const [{ test, unseen }] = reportOf(runs).detections;
  expect([test.betterRule, unseen!.betterRule]).toEqual(['quickCancels', 'shortGaps']);
  expect(unseen!.gain!.value).toBeCloseTo(-0.1);
});

test("a pool's stocks are scored on their share, with no interval or rules", () => {
  const runs = runsOf({ ...ONE, stocks: ['A', 'B', 'C'], pool: true }, () => ({
    stocks: [stockResult('A', 0.5), stockResult('B', 0.7), stockResult('C', null)],
  }));
  const [all, ...parts] = reportOf(runs).detections;
  expect(all).toMatchObject({ stocks: ['A', 'B', 'C'], runs: 1, test: { gain: { value: 0.4 } } });
  expect(parts.map(({ group, test }) => [group, test.model.aucPr, test.rules])).toEqual([
    ['Banks', { value: 0.6, low: null, high: null }, null],
    ['A', { value: 0.5, low: null, high: null }, null],
    ['B', { value: 0.7, low: null, high: null }, null],
  ]);
});

test('variants are compared only on the seeds that all have', () => {
  const runs = runsOf({ seeds: [1, 2] }, ({ seed }) => ({ test: contest(seed === 1 ? 0.6 : 0.9) }));
  const { detections, notes } = reportOf(runs.slice(0, 3), { plannedRuns: 4 });
  expect(detections.slice(0, 2).map(({ test }) => test.model.aucPr.value)).toEqual([0.6, 0.6]);
  expect(notes.map(({ text }) => text).join()).toMatch(/use 2 of 4 runs.*leaves out 1 finished run/);
});

test('a variant with no run, or with no seed in common, does not empty the report', () => {
  const runs = runsOf({ seeds: [1, 2] });
  expect(reportOf(runs.slice(0, 2), { plannedRuns: 4 }).detections[0].runs).toBe(2);
  expect(reportOf([runs[0], runs[3]], { plannedRuns: 4 }).detections[0].runs).toBe(1);
});

test('runs on data that has since changed are left out', () => {
  const runs = runsOf({ ...ONE, seeds: [1, 2] }, ({ seed }) => {
    const stock = stockResult('A');
    return {
      test: contest(seed / 4),
      stocks: [{ ...stock, parts: { ...stock.parts, test: { ...stock.parts.test, events: 1000 * seed } } }],
    };
  });
  expect(reportOf(runs).detections[0]).toMatchObject({ runs: 1, test: { model: { aucPr: { value: 0.5 } } } });
});

test('labels name what differs, and tell every variant apart', () => {
  const labels = (spec) => reportOf(runsOf(spec)).detections.flatMap(({ by, label }) => (by === 'all' ? label : []));
  expect(labels(ONE)).toEqual(['JFDS']);
  expect(labels({})).toEqual(['Original', 'Proposed']);
  expect(labels({ ...ONE, encoders: ['lstm', 'jfds'], alphas: [0.5] })).toEqual(['JFDS, alpha 0.5', 'LSTM, alpha 0.5']);
  expect(labels({ ...ONE, bookInputs: ['raw', 'cascade'] })).toEqual(['Raw book', 'Cascade']);
  expect(labels({ ...ONE, betas: [0.1, 0.3] })).toEqual(['Beta 0.3', 'Beta 0.1']);
  for (const preset of ['table-1', 'tables-2-3', 'figures-2-4']) {
    expect(new Set(labels({ preset })).size).toBe(runsOf({ preset }).length);
  }
});

test('the summary reports the variant that is best on validation data, not on test data', () => {
  const runs = runsOf({}, ({ mode }) => ({
    validation: scores(mode === 'proposed' ? 0.9 : 0.5),
    test: contest(mode === 'proposed' ? 0.675 : 0.99),
  }));
  expect(reportOf(runs).summary).toBe(
    'On A at 5% prevalence, with one seed, the best variant on validation data (JFDS, proposed, OC-SVM) scores AUC-PR ' +
      '0.675 and beats the quick-cancel rule by 0.275 (95% interval 0.275 to 0.275); on injector settings that training ' +
      'never saw, it scores 0.700 and beats the quick-cancel rule by 0.300 (95% interval 0.300 to 0.300).',
  );
  expect(reportOf([], { plannedRuns: 2 })).toMatchObject({ summary: null, detections: [], departures: [] });
});

test.each([
  [/trails the quick-cancel rule by 0.050/, contest(0.35)],
  [/cannot be told apart from the quick-cancel/, contest(evaluation(0.45, { aucPrDraws: Array(200).fill(0.45) }))],
  [/0.800, against 0.400 for .*too little test data to say/, contest(evaluation(0.8, { aucPrDraws: null }))],
])('the summary claims no more than its interval: %s', (pattern, both) => {
  const { summary } = reportOf(runsOf(ONE, () => ({ test: both, unseen: both })));
  expect(summary).toMatch(pattern);
  expect(summary).not.toContain('beats');
});

test('a stock in a pool gets its own score, and no verdict', () => {
  const report = reportOf(runsOf({ ...ONE, stocks: ['A', 'C'], pool: true }));
  expect(summariseDetections(report, { by: 'stock', group: 'C' })).toMatch(/^On C .* only on the whole pool\.$/);
});

test('injection at level 1 alone does not win the summary', () => {
  const runs = runsOf({ preset: 'figure-2' }, ({ injectedLevels }) => ({
    validation: scores(injectedLevels ? 1 : 0.5),
  }));
  expect(reportOf(runs).summary).toContain('(JFDS, original, OC-SVM, no book)');
});
