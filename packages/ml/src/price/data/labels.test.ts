import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockOf, NEVER_ABORTED, stockOf } from '../study.fixture.js';
import { DOWN, FLAT, labelSamples, UP } from './labels.js';
import { readSeries } from './series.js';

async function labelsAt(tick, horizon, blocks, rule = {}) {
  const series = await readSeries(stockOf(blocks, rule), NEVER_ABORTED);
  const [smoothed, forward] = (['smoothed', 'forward'] as const).map((kind) =>
    labelSamples(series, [{ start: tick, end: tick + 1 }], kind, horizon),
  );
  return { smoothed: smoothed.actual[tick], forward: forward.actual[tick], momentum: forward.momentum[tick] };
}

test('exactly a quarter tick is flat', async () => {
  // Mids of 100.5, 101 | 101, 101: the mean before is a quarter tick under both the present and the mean after.
  const tie = blockOf([100, 100, 100, 100], [101, 102, 102, 102]);
  expect(await labelsAt(1, 2, [tie])).toEqual({ smoothed: FLAT, forward: FLAT, momentum: FLAT });
  const beyond = blockOf([100, 100, 100, 100], [101, 102, 102, 103]);
  expect(await labelsAt(1, 2, [beyond])).toEqual({ smoothed: UP, forward: FLAT, momentum: FLAT });
});

test('blocks with different decimals are compared exactly', async () => {
  const blocks = [
    blockOf([101], [102], { priceDecimals: 1 }),
    blockOf([10_090], [10_200], { startSecond: 1, priceDecimals: 3 }),
  ];
  expect((await labelsAt(0, 1, blocks)).forward).toBe(DOWN);
  expect((await labelsAt(0, 1, blocks, { tick: '0.02' })).forward).toBe(FLAT);
});

test("under a tick table, the tick is the one at the sample's own best bid", async () => {
  // The tick is 0.01 up to HK$10 and 0.02 above. Both mids move by 0.005.
  const rule = { symbol: '00700.HK', tick: null };
  expect((await labelsAt(0, 1, [blockOf([1000, 1001], [1004, 1004])], rule)).forward).toBe(UP);
  expect((await labelsAt(0, 1, [blockOf([1001, 1000], [1004, 1004])], rule)).forward).toBe(FLAT);
});

test('agrees with the definition summed afresh, also where the sums pass 2^53', async () => {
  const moves = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 50, maxLength: 80 });
  const property = fc.property(
    moves,
    fc.integer({ min: 1, max: 20 }),
    fc.constantFrom(1000, 2 ** 51),
    (steps, horizon, level) => {
      const twiceMids = Float64Array.from(steps, (step) => (level += step));
      const series: any = { twiceMids, tickSizes: twiceMids.map(() => 2) };
      const span = { start: horizon - 1, end: steps.length - horizon };
      const smoothed = labelSamples(series, [span], 'smoothed', horizon);
      const forward = labelSamples(series, [span], 'forward', horizon);
      const classOf = (sum) => (sum > horizon ? UP : sum < -horizon ? DOWN : FLAT);
      for (let tick = span.start; tick < span.end; tick++) {
        const sumFrom = (first) =>
          twiceMids.subarray(first, first + horizon).reduce((sum, mid) => sum + (mid - twiceMids[tick]), 0);
        const [before, after] = [sumFrom(tick - horizon + 1), sumFrom(tick + 1)];
        expect([smoothed.actual[tick], forward.actual[tick], forward.momentum[tick]]).toEqual(
          [after - before, after, -before].map(classOf),
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
