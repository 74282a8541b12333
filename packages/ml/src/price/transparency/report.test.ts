import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { noisyDays, run, warningsOf, withLogLoss } from '../../comparison/runs.fixture.js';
import { buildTransparencyReport } from './report.js';
import { stepsOf } from './steps.js';
import { summariseCurves } from './summary.js';

const STEPS = stepsOf({ levels: 10, hasQueues: true }, [60]).map(({ name }) => name);
const BITS = [0.1, 0.15, 0.15, 0.14, 0.14, 0.17, 0.16];
const FACTS = { simulated: false, tick: 0.01, days: 20, ticks: 9, unusableTicks: 0, brokers: 0 };

/** Days differ far more than steps do, so only paired intervals can tell the steps apart. */
function runsOf(stock, steps = STEPS, days = 12) {
  const ofDay = noisyDays(new Random(stock), 0, days / 2).flatMap((noise) => [noise, -noise]);
  return steps.map((step, at) => {
    const scored = run(stock, step, Array(days).fill(0.4 + BITS[at]));
    const losses = ofDay.map((noise) => Math.log2(3) - BITS[at] + noise);
    return withLogLoss(scored, losses);
  });
}

function reportOf(runs, plannedRuns = runs) {
  const planned = plannedRuns.map(({ stock, settings }) => ({ stock, model: settings.model, runs: 1 }));
  const stocks = [...new Set<string>(planned.map(({ stock }) => stock))].map((symbol) => ({
    ...{ symbol, sector: 'Banks', ...FACTS },
  }));
  return buildTransparencyReport({ stocks, runs, planned, spec: { levels: 10 } });
}

const overall = ({ curves }) => curves.filter(({ by }) => by === 'all');

test('a curve has each step in bits over the class shares, and gains with paired intervals', () => {
  const report = reportOf([...runsOf('A'), ...runsOf('B')]);
  const [{ steps, gains, momentumF1 }] = overall(report);
  expect(steps.map(({ bits }) => bits.value)).toEqual(BITS.map((bits) => expect.closeTo(bits, 9)));
  expect(steps[1].bits.high - steps[1].bits.low).toBeGreaterThan(0.02);
  expect(gains[0].bits).toEqual({
    value: expect.closeTo(0.05, 9),
    low: expect.closeTo(0.05, 9),
    high: expect.closeTo(0.05, 9),
  });
  expect(gains.at(-1)).toMatchObject({ reference: 'Anonymous queues', f1: { value: expect.closeTo(0.02, 9) } });
  expect(momentumF1.value).toBeCloseTo(0.4);
  expect(report.summary).toBe(
    'On 2 stocks at k = 20, with one seed, best quotes give away 0.1000 bits a tick; 5 levels add 0.0500, full identities add 0.0300, identities after 60 s still add 0.0200, anonymous queues lose 0.0100 and no other step adds a measurable amount (F1 is 0.500 with best quotes and 0.573 with full identities, against 0.400 for the momentum rule).',
  );
  expect(report.scores.filter(({ by }) => by === 'all').map(({ predictor }) => predictor)).toEqual([
    ...STEPS,
    'momentum',
    'majority',
  ]);
});

test('the class shares cost what the training data makes them', () => {
  const [first] = runsOf('A');
  const parts = { ...first.result.parts, train: { classCounts: [99, 199, 99] } };
  const [{ steps }] = overall(reportOf([{ ...first, result: { ...first.result, parts } }]));
  expect(steps[0].bits.value).toBeCloseTo((2 + 1 + 2) / 3 - Math.log2(3) + 0.1, 9);
});

test('stocks with different steps are never averaged in one curve', () => {
  const report = reportOf([...runsOf('SHALLOW', STEPS.slice(0, 2)), ...runsOf('A'), ...runsOf('B')]);
  expect(overall(report).map(({ stocks, steps }) => [stocks, steps.length])).toEqual([
    [['A', 'B'], 7],
    [['SHALLOW'], 2],
  ]);
  expect(warningsOf(report)).toContain('SHALLOW has only 5 levels and no broker queues');
  expect(warningsOf(report)).not.toContain('These figures use');
  expect(summariseCurves(report, { by: 'stock', group: 'SHALLOW' })).toMatch(/^On SHALLOW.*5 levels add 0.0500 \(/);
  expect(report.scores.filter(({ by }) => by === 'all').map(({ stocks }) => stocks.length)).toEqual([3, 3, 3, 3]);
});

test('a stock joins the curve only once all of its steps have finished', () => {
  const planned = [...runsOf('A'), ...runsOf('B')];
  expect(reportOf(planned.slice(0, 6), planned)).toMatchObject({ curves: [], summary: null });
  const report = reportOf(planned.slice(0, 10), planned);
  expect(report.summary).toMatch(/^From 7 of 14 runs, on A at/);
  expect(warningsOf(report)).not.toContain('steps are');
});

test('with too little data for intervals, the sentence claims no gain', () => {
  expect(reportOf(runsOf('A', STEPS, 2)).summary).toMatch(
    /too little test data to say what each step gives away: F1 is/,
  );
});
