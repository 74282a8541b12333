import { expect, test } from 'vitest';
import { largestGap } from '../../engine/gradients.fixture.js';
import { blockOf, changedFrom, datasetOf, walk } from '../study.fixture.js';

test('the outlook is the change ahead of each training sample, and zero elsewhere', async () => {
  const bids = Array.from({ length: 1000 }, (_, tick) => (tick < 300 ? 1000 : 1001));
  const asks = bids.map((bid) => bid + 1);
  const { outlook, split } = await datasetOf([blockOf(bids, asks)]);
  const [{ start, end }] = split.parts.train.spans;
  for (const [column, ahead] of [1, 3, 8, 20].entries()) {
    const seesMove = (tick) => tick < 300 && tick + ahead >= 300;
    const expected = bids.slice(0, 700).map((_, tick) => (seesMove(tick) ? Math.sqrt((end - start) / ahead) : 0));
    const values = outlook!.inputs.filter((_, at) => at % outlook!.columns.length === column);
    expect(largestGap(values, expected)).toBeLessThan(1e-5);
  }
});

test.each([1, 20])('at horizon %i it reads nothing past a segment or the training part', async (horizon) => {
  const blocks = walk({ days: 2, ticksPerDay: 1000 });
  const outlookOf = async (each) => (await datasetOf(each, { horizons: [horizon] })).outlook!.inputs;
  const original = await outlookOf(blocks);
  // The second day starts at tick 1000, and validation at 1400. A shift of all later prices shows only across its start.
  for (const cut of [1000, 1400]) expect(await outlookOf(changedFrom(blocks, cut))).toEqual(original);
  expect(await outlookOf(changedFrom(blocks, 1399))).not.toEqual(original);
});

test('the paper preset has none', async () => {
  expect((await datasetOf(walk(), { preset: 'paper' })).outlook).toBeUndefined();
});
