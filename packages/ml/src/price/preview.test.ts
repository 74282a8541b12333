import { expect, test } from 'vitest';
import { countClasses, plannedLabels } from './preview.js';
import { runPriceStudy } from './run.js';
import { blockOf, HOOKS, settingsWith, stockOf, walk } from './study.fixture.js';

test('counts the classes of every sample at each horizon', async () => {
  // The price steps up once, after tick 149.
  const bids = Array.from({ length: 300 }, (_, tick) => (tick < 150 ? 100 : 101));
  const stock = stockOf([
    blockOf(
      bids,
      bids.map((bid) => bid + 1),
    ),
  ]);
  expect(await countClasses(stock, 'forward', [1, 4, 500])).toEqual({
    usableTicks: 300,
    classCounts: [
      [0, 199, 1],
      [0, 194, 3],
      [0, 0, 0],
    ],
  });
  expect((await countClasses(stock, 'forward', [1], { day: '2024-01-02', ticks: 150 })).classCounts).toEqual([
    [0, 50, 0],
  ]);
});

test.each([{ epochs: 1 }, { epochs: 2, learningRates: [0.001, 0.002], batchSizes: [4, 8] }])(
  'plans the labels that a run with %j trains on',
  async (spec) => {
    const settings = { ...settingsWith({ ...spec, patience: 0 }), minSteps: 10 };
    const result = await runPriceStudy(stockOf(walk({ ticksPerDay: 1500 })), settings, 'cpu', HOOKS);
    expect(plannedLabels(settings, result.parts.train.samples)).toBeCloseTo(
      result.labelledTicksPerSecond * result.trainSeconds,
    );
  },
);
