import * as tf from '@tensorflow/tfjs-core';
import { afterEach, expect, test } from 'vitest';
import {
  attempt,
  collectCheckpoints,
  dieAtEveryCheckpoint,
  hastenClock,
  withoutTimes,
} from '../study/interruptions.fixture.js';
import { DETECTORS } from './detectors/registry.js';
import { runOn, simulatedBlocks, stockOf } from './study.fixture.js';

const stock = stockOf(simulatedBlocks({ speedUp: 20, ticksPerDay: 1500 }));
const SMALL = { steps: 12, batchSize: 8, testEpisodes: 1, trainingEpisodes: 2, levels: 2 };
const ALL_DETECTORS = DETECTORS.map(({ name }) => name);

const runOf = (spec) => (hooks) => runOn([stock], { ...SMALL, ...spec }, hooks);

afterEach(() => expect(tf.memory().numTensors).toBe(0));

test.each([{ detectors: ALL_DETECTORS }, { encoders: ['none'], modes: ['original'] }])(
  'a job with %j ends the same if it dies after every step, fit and scored copy',
  async (spec) => {
    const { outcome } = await attempt(runOf(spec));
    const disturbed = await dieAtEveryCheckpoint(runOf(spec));
    expect(withoutTimes(disturbed.outcome)).toEqual(withoutTimes(outcome));
    expect(disturbed.deaths).toBeGreaterThanOrEqual(outcome.result[0].steps + outcome.result.length + 4);
  },
);

test("a job's remaining runs go on from a checkpoint that was taken for all of them", async () => {
  const { outcome, checkpoints } = await collectCheckpoints(runOf({ detectors: ALL_DETECTORS }));
  for (const checkpoint of [checkpoints[1], checkpoints.at(-1)]) {
    const resumed = await attempt(runOf({ detectors: ALL_DETECTORS.slice(1) }), checkpoint);
    expect(resumed.isResumed).toBe(true);
    expect(withoutTimes(resumed.outcome)).toEqual(withoutTimes({ ...outcome, result: outcome.result.slice(1) }));
  }
});

test('maxSeconds counts the pretraining and training that earlier attempts kept', async () => {
  hastenClock();
  const { checkpoints } = await collectCheckpoints(runOf({}));
  const checkpoint = checkpoints.find(({ points }) => points.length === 2);
  const { step, trainSeconds } = checkpoint.points[1];
  const [result] = (await attempt(runOf({ maxSeconds: trainSeconds }), checkpoint)).outcome.result;
  expect(result).toMatchObject({ stopReason: 'max-seconds', steps: step + 1 });
  expect(result.trainSeconds).toBeGreaterThan(trainSeconds);
});
