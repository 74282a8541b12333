import * as tf from '@tensorflow/tfjs-core';
import { afterEach, expect, test } from 'vitest';
import {
  attempt,
  collectCheckpoints,
  dieAtEveryCheckpoint,
  hastenClock,
  withoutTimes,
} from '../study/interruptions.fixture.js';
import { PRICE_MODELS } from './models/registry.js';
import { runPriceStudy } from './run.js';
import { queuedStockOf, settingsWith, simulated } from './study.fixture.js';

const stock = queuedStockOf(simulated({ ticksPerDay: 1200 }));

const runOf =
  (spec, unchecked = {}, backend: any = 'cpu') =>
  (hooks) =>
    runPriceStudy(stock, { ...settingsWith(spec), minSteps: 1, ...unchecked }, backend, hooks);

afterEach(() => expect(tf.memory().numTensors).toBe(0));

async function expectSameEnd(run) {
  const { outcome } = await attempt(run);
  const disturbed = await dieAtEveryCheckpoint(run);
  expect(withoutTimes(disturbed.outcome)).toEqual(withoutTimes(outcome));
  expect(disturbed.deaths).toBe(outcome.result.steps);
  const times = disturbed.outcome.points.map(({ trainSeconds }) => trainSeconds);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  return outcome.result;
}

// Several pieces to a batch, so that most checkpoints have state to carry, and most validations fall between others.
const SHORT_PIECES = { epochs: 1, batchSizes: [4], stretchLength: 100, stepTicks: 20, brokerSlots: 3 };

test.each(PRICE_MODELS.map(({ name }) => name))('%s ends the same if it dies after every step', async (name) => {
  const { steps } = await expectSameEnd(runOf({ ...SHORT_PIECES, models: [name] }));
  expect(steps).toBeGreaterThanOrEqual(8);
});

test('so does a grid search with a trial that diverges, and one that stops early', async () => {
  const spec = { label: 'forward', epochs: 12, patience: 1, batchSizes: [8], stretchLength: 100, stepTicks: 50 };
  const { trials, stopReason } = await expectSameEnd(runOf(spec, { learningRates: [1000, 0.02, 0.01] }));
  expect([trials.map(({ diverged }) => diverged), stopReason]).toEqual([[true, false, false], 'early-stop']);
});

test('so does training on windows', async () => {
  await expectSameEnd(runOf({ epochs: 2, regime: 'window', batchSizes: [128], levels: 1 }));
});

test('taking checkpoints changes nothing, and another backend leaves them unused', async () => {
  const run = runOf(SHORT_PIECES);
  const { outcome, checkpoints } = await collectCheckpoints(run);
  expect(withoutTimes(outcome)).toEqual(withoutTimes((await attempt(run)).outcome));
  const resumed = await attempt(run, checkpoints[1]);
  expect([resumed.isResumed, withoutTimes(resumed.outcome)]).toEqual([true, withoutTimes(outcome)]);
  expect((await attempt(runOf(SHORT_PIECES, {}, 'wasm'), checkpoints[1])).isResumed).toBe(false);
});

test('maxSeconds counts the training that earlier attempts kept', async () => {
  hastenClock();
  const { checkpoints } = await collectCheckpoints(runOf(SHORT_PIECES));
  const checkpoint = checkpoints.find(({ points }) => points.length === 2);
  const { step, trainSeconds } = checkpoint.points[1];
  const { result } = (await attempt(runOf(SHORT_PIECES, { maxSeconds: trainSeconds }), checkpoint)).outcome;
  expect(result).toMatchObject({ stopReason: 'max-seconds', steps: step + 1 });
  expect(result.trainSeconds).toBeGreaterThan(trainSeconds);
});
