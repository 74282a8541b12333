import { average } from '@lobscope/market/arithmetic';
import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { Resampler } from './bootstrap.js';
import { noisyDays, report, run, steady, withLogLoss } from './runs.fixture.js';

const losing = (stock, model, bits, options = {}) => withLogLoss(run(stock, model, steady(0.5), options), bits);
const overall = (items) => items.find(({ by }) => by === 'all');

test('a gain in bits has the interval of the picked seeds and days, averaged one by one', () => {
  const random = new Random(1);
  const [own, other] = [1.4, 1.45].map((centre) => [1, 2, 3].map(() => noisyDays(random, centre)));
  const runs = [0, 1, 2].flatMap((seed) => [
    losing('A', 'deeplob', own[seed], { seed }),
    losing('A', 'anonymous-lob', other[seed], { seed }),
  ]);
  const resampler = new Resampler([runs[0].result]);
  const draws = Array.from({ length: 1000 }, (_, draw) => {
    const picked = (picks) => picks.flatMap((counts, item) => Array(counts[draw]).fill(item));
    const days = picked(resampler.slices(runs[0].result));
    return average(picked(resampler.seeds(3)).flatMap((seed) => days.map((day) => other[seed][day] - own[seed][day])));
  }).sort((a, b) => a - b);

  const { scores, contrasts } = report(runs);
  expect(overall(scores).logLossBits.value).toBeCloseTo(average(other.flat()), 10);
  expect(overall(contrasts).bitsGained).toEqual({
    value: expect.closeTo(average(other.flat()) - average(own.flat()), 10),
    low: expect.closeTo(draws[25], 10),
    high: expect.closeTo(draws[974], 10),
  });
  expect(contrasts.filter(({ reference }) => reference === 'momentum').map((each) => each.bitsGained)).toEqual(
    Array(6).fill(null),
  );
});

test('a run with no log loss leaves its stock and the mean without one, and the report says so', () => {
  const runs = [
    losing('A', 'anonymous-lob', steady(1.5)),
    losing('A', 'deeplob', steady(1.25)),
    losing('B', 'anonymous-lob', steady(1)),
    run('B', 'deeplob', steady(0.5)),
  ];
  const { contrasts, tables, notes } = report(runs);
  expect(overall(contrasts).bitsGained).toBeNull();
  expect(tables.find(({ id }) => id === 'bits-k20').rows.map((row) => row.map(({ text }) => text))).toEqual([
    ['A', '1.5000', '1.2500', '+0.2500'],
    ['B', '1.0000', 'n/a', 'n/a'],
    ['Mean', '1.2500', 'n/a', 'n/a'],
  ]);
  expect(JSON.stringify(notes)).toContain('is missing for DeepLOB, whose runs finished before it was recorded');
  expect(JSON.stringify(report(runs.slice(0, 2)).notes)).not.toContain('Log loss');
  expect(report(runs.slice(3)).tables.map(({ id }) => id)).not.toContain('bits-k20');
});

test("Fusion's sentence and table give both gains in F1 and in bits, and name the value of identities", () => {
  const models = { 'anonymous-lob': [0.5, 1.5], fusion: [0.6, 1.25], 'fusion-placebo': [0.6, 1.375] };
  const runs = Object.entries(models).map(([model, [f1, bits]]) =>
    withLogLoss(run('A', model, steady(f1)), steady(bits)),
  );
  const { summary, tables, notes } = report(runs);
  expect(summary).toBe(
    'On A at k = 20, with one seed, Fusion cannot be told apart from Fusion placebo in F1 (0.000, 95% interval 0.000 to 0.000), ' +
      'but beats it by 0.1250 bits a tick (95% interval 0.1250 to 0.1250). That difference is the value of identities. ' +
      'Fusion beats AnonymousLOB by 0.100 in F1 (95% interval 0.100 to 0.100), ' +
      'and beats it by 0.2500 bits a tick (95% interval 0.2500 to 0.2500); all 3 models beat the momentum rule.',
  );
  const { rows } = tables.find(({ id }) => id === 'fusion-k20');
  expect(rows[0].map(({ text }) => text)).toEqual(['A', '0.00', '+0.1250', '+10.00', '+0.2500']);

  const alone = report(runs.slice(0, 2));
  expect(alone.summary).toMatch(/seed, Fusion beats AnonymousLOB .* bits a tick/);
  expect(alone.summary).not.toContain('identities');
  expect([notes, alone.notes].map((some) => JSON.stringify(some).includes('no placebo'))).toEqual([false, true]);
});

test.each([
  [0.5, 1.5, /, and cannot be told apart from it .*\. So these data show no value in identities;/],
  [0.4, 1.75, /Fusion trails .*, and trails it .*\. So these data show no value in identities;/],
  [0.6, 1.75, /Fusion beats .*, but trails it .*\. So the two measures disagree/],
])('an F1 of %f and a loss of %f, against a placebo with 0.5 and 1.5, are no value of identities', (f1, bits, text) => {
  const fusion = withLogLoss(run('A', 'fusion', steady(f1)), steady(bits));
  expect(report([fusion, losing('A', 'fusion-placebo', steady(1.5))]).summary).toMatch(text);
});

test('stocks that were tested on different dates all keep their intervals', () => {
  const runs = Array.from({ length: 60 }, (_, at) =>
    withLogLoss(run(`S${at}`, 'deeplob', Array(10).fill(0.5), { firstDay: 10 * at }), steady(1.25)),
  );
  const { logLossBits } = overall(report(runs).scores);
  expect(logLossBits).toEqual({ value: 1.25, low: 1.25, high: 1.25 });
});
