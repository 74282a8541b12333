import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { scoreConfusion, sumConfusions } from '../metrics/classification.js';
import { DRAWS, Resampler, sampleConfusion, sampleScores } from './bootstrap.js';
import { METRICS } from './results.js';
import { confusionAt, noisyDays, report, run, steady, warningsOf } from './runs.fixture.js';
import { toEstimate } from './sampled.js';

const gainOf = ({ contrasts }, by = 'all') =>
  contrasts.find((each) => each.by === by && each.reference === 'broker-placebo').difference.f1;

test('a draw is the score of the picked seeds and days, summed one by one', () => {
  const random = new Random(1);
  const { result } = run('A', 'broker-id', noisyDays(random, 0.5));
  const confusions = [1, 2, 3].map(() => noisyDays(random, 0.5).map(confusionAt));
  const resampler = new Resampler([result]);
  const [seeds, days] = [resampler.seeds(3), resampler.slices(result)];
  const scores = sampleScores(sampleConfusion(confusions, seeds, days));
  for (let draw = 0; draw < DRAWS; draw += 97) {
    const picked = (picks) => picks.flatMap((counts, item) => Array(counts[draw]).fill(item));
    expect([picked(seeds).length, picked(days).length]).toEqual([3, 12]);
    const summed = sumConfusions(picked(seeds).flatMap((seed) => picked(days).map((day) => confusions[seed][day])));
    for (const metric of METRICS) expect(scores[metric].draws[draw]).toBe(scoreConfusion(summed)[metric]);
  }
});

test('an interval leaves out the lowest and the highest 25 of 1,000 draws', () => {
  const random = new Random(6);
  const draws = Float64Array.from({ length: DRAWS }, () => Math.round(200 * random.normal()) + 0.5);
  const sorted = draws.toSorted();
  expect(toEstimate({ value: 0, draws })).toEqual({ value: 0, low: sorted[25], high: sorted[974] });
  expect(toEstimate({ value: 0, draws: draws.with(500, NaN) }).low).toBeNull();
});

test('pairing finds a small steady gain under large swings from day to day', () => {
  const days = noisyDays(new Random(2), 0.5);
  const paired = report([
    run(
      'A',
      'broker-id',
      days.map((day) => day + 0.02),
    ),
    run('A', 'broker-placebo', days),
  ]);
  const [model, placebo] = paired.scores.filter(({ by }) => by === 'stock');
  expect(model.f1.low).toBeLessThan(placebo.f1.high);
  expect(gainOf(paired).low).toBeGreaterThan(0.015);
  expect(gainOf(paired).high).toBeLessThan(0.025);
});

test('where models differ only by chance, about 95% of intervals include zero', () => {
  const random = new Random(3);
  const gains = Array.from({ length: 100 }, () =>
    gainOf(report(['broker-id', 'broker-placebo'].map((model) => run('A', model, noisyDays(random, 0.5, 30))))),
  );
  const covered = gains.filter(({ low, high }) => low <= 0 && high >= 0).length;
  expect(covered).toBeGreaterThanOrEqual(88);
  expect(covered).toBeLessThan(100);
});

test('the noise of seeds widens an interval, and its absence is said', () => {
  const runs = [0.46, 0.5, 0.58].flatMap((accuracy, seed) => [
    run('A', 'broker-id', steady(accuracy), { seed }),
    run('A', 'broker-placebo', steady(0.5), { seed }),
  ]);
  expect(gainOf(report(runs)).low).toBeCloseTo(-0.04);
  expect(warningsOf(report(runs))).toBe('');
  expect(warningsOf(report(runs.slice(0, 2)))).toContain('one seed');
});

test('a lead over a placebo with no queue moves comes with a warning', () => {
  const runs = ['broker-id', 'broker-placebo'].map((model) => run('A', model, [0.5]));
  const bare = runs.map((each) => ({ ...each, settings: { ...each.settings, queueMoves: false } }));
  expect([runs, bare].map((some) => warningsOf(report(some)).includes('queueMoves'))).toEqual([false, true]);
});

test('stocks share their days by date, so a swing that they share does not average away', () => {
  const days = noisyDays(new Random(4), 0.5, 16);
  const { scores } = report([run('A', 'broker-id', days), run('B', 'broker-id', days.slice(1), { firstDay: 11 })]);
  const [a, all] = ['stock', 'all'].map((by) => scores.find((each) => each.by === by).f1);
  expect((all.high - all.low) / (a.high - a.low)).toBeGreaterThan(0.9);
});

test('under ten blocks there is no interval, and the report says why', () => {
  const small = report([
    run('A', 'broker-id', [0.5], { slicing: 'blocks' }),
    run('B', 'broker-id', Array(10).fill(0.5), { slicing: 'blocks' }),
  ]);
  const lows = Object.fromEntries(
    small.scores.filter(({ predictor }) => predictor === 'broker-id').map(({ group, f1 }) => [group, f1.low]),
  );
  expect(lows).toEqual({ A: null, B: 0.5, null: null });
  expect(warningsOf(small)).toMatch(/^A has 1 hour of trading .* too little to conclude from/);
});

test('a run with no counterpart, or one on other samples, is left out of every figure', () => {
  const days = Array(12).fill(0.5);
  const runs = [
    ...['broker-id', 'broker-placebo'].map((model) => run('A', model, days)),
    run('A', 'broker-id', Array(12).fill(0.9), { seed: 2 }),
    run('B', 'broker-id', days),
    run('B', 'broker-placebo', days.slice(1)),
  ];
  const partial = report(runs, { plannedRuns: 8 });
  expect(gainOf(partial)).toEqual({ value: 0, low: 0, high: 0 });
  expect(partial.scores.every(({ stocks }) => stocks.join() === 'A')).toBe(true);
  expect(warningsOf(partial)).toContain('2 of 8 runs');
});

test("a sector has the mean and deviation of its stocks' ratios, and every table says what it rests on", () => {
  const pair = (stock, anonymous, broker) => [
    run(stock, 'anonymous-lob', [anonymous]),
    run(stock, 'broker-id', [broker], { stopReason: 'max-seconds' }),
  ];
  const runs = [...pair('A', 0.8, 0.4), ...pair('B', 0.5, 0.5), ...pair('C', 0.6, 0.54)];
  const { tables } = report(runs, { sectors: { A: 'Banks', B: 'Banks' }, simulated: true });
  const rows = tables.find(({ id }) => id === 'sectors-k20').rows.map((row) => [0, 1, 6, 7].map((at) => row[at].text));
  expect(rows).toEqual([
    ['Banks', '2', '75.00', '35.36'],
    ['No sector', '1', '90.00', 'n/a'],
    ['Total', '3', '80.00', '26.46'],
  ]);
  for (const { title, columns, rows } of tables) {
    expect(title).toContain('(simulated data; runs cut short)');
    expect(rows.every((row) => row.length === columns.length)).toBe(true);
  }
});

test('an external model gets the figures of a built-in one, and its seeds take none from the others', () => {
  const days = (seed) => noisyDays(new Random(seed), 0.5);
  const builtIn = [1, 2].map((seed) => run('A', 'deeplob', days(seed), { seed }));
  const twin = [1, 2].map((seed) => run('A', 'twin (external)', days(seed), { seed: 10 + seed }));
  const all = report([...builtIn, ...twin, run('A', 'lone (external)', days(3), { seed: 5 })]);
  const f1Of = ({ scores }, model) => scores.find(({ predictor }) => predictor === model).f1;
  expect(f1Of(all, 'deeplob')).toEqual(f1Of(report(builtIn), 'deeplob'));
  expect(f1Of(all, 'twin (external)')).toEqual(f1Of(all, 'deeplob'));
  expect(all.contrasts[0]).toMatchObject({
    model: 'twin (external)',
    reference: 'deeplob',
    difference: { f1: { value: 0, low: 0, high: 0 } },
  });
  expect(warningsOf(all)).toContain('twin (external) and lone (external) were uploaded');
  expect(warningsOf(all)).toContain('noise of training. That holds for lone (external).');
});

test("an applied model's report says that its training was simulated, or cut short", () => {
  const notesOf = (both) => {
    const applied = run('A', 'deeplob', [0.5]);
    applied.settings.application = { trainedOn: 'B', leftOutDays: [], simulated: both, cutShort: both };
    return JSON.stringify(report([applied]).notes);
  };
  expect(notesOf(true)).toMatch(/training short.*trained on B \(simulated\)/);
  expect(notesOf(false)).not.toMatch(/short|simulated/);
});
