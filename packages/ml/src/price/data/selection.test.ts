import { expect, test } from 'vitest';
import { scoreTest } from '../scoring.js';
import { NEVER_ABORTED, settingsWith, stockOf, walk } from '../study.fixture.js';
import { selectSamples } from './selection.js';
import { countTicks } from './series.js';

test.each([
  ['FI2010-SAMPO', 10],
  ['OTHER', 4],
])('a model that is applied to a day of %s is scored in %i slices, as a trained one is', async (symbol, slices) => {
  const blocks = walk({ days: 1, ticksPerDay: 5500 });
  const settings = { ...settingsWith(), application: { days: [blocks[0].day], majority: 1 } };
  const samples = await selectSamples({ ...stockOf(blocks), symbol }, settings, 0, NEVER_ABORTED);
  const classes = new Uint8Array(countTicks(samples.split.parts.test.spans));
  expect(scoreTest(samples, 20, classes).slices).toHaveLength(slices);
});
