import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { noisyDays, report, run, steady } from './runs.fixture.js';
import { summarise } from './summary.js';

/** Momentum scores 0.4 in all of them. */
const seeded = (stock, model, days) => [1, 2].map((seed) => run(stock, model, days, { seed }));

test.each([
  [steady(0.5), 'DeepLOB beats the momentum rule by 0.100 in F1 (95% interval 0.100 to 0.100).'],
  [steady(0.3), 'DeepLOB trails the momentum rule by 0.100 in F1 (95% interval 0.100 to 0.100).'],
  [steady(0.4), 'DeepLOB cannot be told apart from the momentum rule in F1 (0.000, 95% interval 0.000 to 0.000).'],
  [
    [0.9],
    'there is too little test data to say which is better: F1 is 0.900 for DeepLOB, against 0.400 for the momentum rule.',
  ],
])('one model is held against momentum (%#)', (days, expected) => {
  expect(report(seeded('A', 'deeplob', days)).summary).toBe(`On A at k = 20, ${expected}`);
});

test('a model is said to beat or trail a rule exactly where the interval excludes zero', () => {
  const random = new Random(5);
  const verbs = [0.36, 0.38, 0.39, 0.4, 0.41, 0.42, 0.44].map((centre) => {
    const { summary, contrasts } = report([run('A', 'deeplob', noisyDays(random, centre))]);
    const { low, high } = contrasts[0].difference.f1;
    const [verb] = /beats|trails|cannot/.exec(summary);
    expect(verb).toBe(low > 0 ? 'beats' : high < 0 ? 'trails' : 'cannot');
    return verb;
  });
  expect(new Set(verbs).size).toBe(3);
});

test('the pair that leads is fixed in advance, and every model is held against momentum', () => {
  const summaryOf = (accuracies) =>
    report(Object.entries(accuracies).flatMap(([model, accuracy]) => seeded('A', model, steady(accuracy)))).summary;
  expect(summaryOf({ 'anonymous-lob': 0.9, 'broker-id': 0.5, 'broker-placebo': 0.3 })).toBe(
    'On A at k = 20, BrokerID beats Placebo by 0.200 in F1 (95% interval 0.200 to 0.200); ' +
      'AnonymousLOB and BrokerID beat the momentum rule, and Placebo trails it.',
  );
  expect(summaryOf({ deeplob: 0.6, 'broker-id': 0.5 })).toMatch(
    /BrokerID trails DeepLOB .*; both beat the momentum rule\.$/,
  );
});

test('it says what it rests on, for all the stocks, a sector or one', () => {
  const runs = [
    ...seeded('A', 'deeplob', steady(0.5)),
    ...seeded('B', 'deeplob', steady(0.7)),
    run('C', 'deeplob', steady(0.3), { stopReason: 'max-seconds' }),
  ];
  const partial = report(runs, { sectors: { A: 'Banks', B: 'Banks' }, simulated: true, plannedRuns: 6 });
  expect(partial.summary).toMatch(
    /^From 5 of 6 runs, on 3 stocks \(simulated\) at k = 20, with one seed and training cut short, DeepLOB beats/,
  );
  expect(summarise(partial, { by: 'sector', group: 'Banks', metric: 'recall' })).toContain(
    'on 2 stocks in Banks (simulated) at k = 20, DeepLOB beats the momentum rule by 0.200 in recall',
  );
  expect(summarise(partial, { by: 'sector', group: null })).toMatch(/on C .* trails/);
  expect([summarise(partial, { horizon: 50 }), summarise(partial, { by: 'stock', group: 'D' })]).toEqual([null, null]);
  expect(report([], { plannedRuns: 2 }).summary).toBeNull();
});

test('each horizon has a sentence of its own', () => {
  const [near, far] = [0.5, 0.3].map((accuracy) => run('A', 'deeplob', steady(accuracy)));
  far.settings.horizon = 50;
  expect(report([near, far]).summary).toMatch(/^On A at k = 20, .* beats .*\. On A at k = 50, .* trails /);
});
