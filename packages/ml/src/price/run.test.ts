import { InputError } from '@lobscope/market/errors';
import * as tf from '@tensorflow/tfjs-core';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { useBackend } from '../engine/backend.js';
import { nativeBackend } from '../engine/native.js';
import { scoreConfusion } from '../metrics/classification.js';
import { buildDataset } from './data/dataset.js';
import { sampleClasses } from './data/samples.js';
import { scoreOffset } from './decisions.js';
import { runPriceStudy } from './run.js';
import { loadModel } from './stored-model.js';
import { changedFrom, NEVER_ABORTED, queuedStockOf, settingsWith, simulated, stockOf, walk } from './study.fixture.js';
import { predictLogits } from './training/predict.js';

const stockFor = (blocks) => (blocks.queues ? queuedStockOf(blocks) : stockOf(blocks));

async function run(
  blocks,
  spec,
  { backend = 'cpu', signal = NEVER_ABORTED, onPoint = () => {}, unchecked = {} }: any = {},
) {
  const points: any[] = [];
  const onProgress = ({ point }: any) => point && onPoint(points.push(point));
  const settings = { ...settingsWith(spec), ...unchecked };
  return { ...(await runPriceStudy(stockFor(blocks), settings, backend, { signal, onProgress })), points };
}

const outcomeOf = ({ weights, test, validation, flatOffset }) => [
  Buffer.from(weights).toString('hex'),
  test,
  validation,
  flatOffset,
];

beforeAll(() => useBackend('cpu').then(() => {}));

// However a run ends, the next one in its thread starts with nothing left over.
afterEach(async () => {
  await useBackend('cpu');
  expect(tf.memory().numTensors).toBe(0);
  expect(nativeBackend().binding.getNumOfTensors()).toBe(0);
});

const FORWARD = { label: 'forward', horizons: [5], epochs: 3, batchSizes: [16] };
const longWalk = () => walk({ days: 8, ticksPerDay: 8000, moveChance: 0.3 });

test('scores at chance on a random walk under the forward label', async () => {
  const { mcc, f1 } = scoreConfusion((await run(longWalk(), FORWARD)).test);
  expect(Math.abs(mcc)).toBeLessThan(0.04);
  expect(f1).toBeLessThan(0.36);
});

test('learns a signal planted in the same walk, which momentum cannot see', async () => {
  const blocks = longWalk();
  for (const { askSizes, bidSizes, bidPrices, levels } of blocks) {
    // A large order shows on one side five ticks before the price moves away from it.
    for (let at = 0; at < bidPrices.length - 5 * levels; at += levels) {
      const move = bidPrices[at + 5 * levels] - bidPrices[at + 4 * levels];
      if (move !== 0) (move > 0 ? bidSizes : askSizes)[at] = 1_000_000;
    }
  }
  const { test, baselines } = await run(blocks, FORWARD);
  expect(scoreConfusion(test).f1).toBeGreaterThan(0.8);
  expect(scoreConfusion(baselines.momentum).f1).toBeLessThan(0.36);
});

test('the same seed gives the same result, and another seed does not', async () => {
  const first = outcomeOf(await run(walk(), { epochs: 2 }));
  expect(outcomeOf(await run(walk(), { epochs: 2 }))).toEqual(first);
  const other = await loadModel((await run(walk(), { epochs: 2, seeds: [2] })).weights);
  const original = await loadModel(Buffer.from(first[0], 'hex'));
  expect(other.predictor.weights[0]).not.toBe(original.predictor.weights[0]);
});

test('test data has no say in the weights or the offset', async () => {
  const [original, changed] = [await run(walk(), { epochs: 2 }), await run(changedFrom(walk(), 2700), { epochs: 2 })];
  expect(outcomeOf({ ...changed, test: original.test })).toEqual(outcomeOf(original));
  expect(changed.test).not.toEqual(original.test);
});

test.each([
  { epochs: 5 },
  { epochs: 1, regime: 'window', inputs: 'previous-day', horizons: [110], tuneOffset: false },
  { epochs: 2, models: ['broker-id'] },
  { epochs: 1, models: ['broker-placebo'], preset: 'paper' },
])('stored weights load again and give the reported matrices with %j', async (spec) => {
  const blocks = simulated({ ticksPerDay: 1800 });
  const result = await run(blocks, { ...spec, patience: 0 });
  const { predictor, settings, fit, flatOffset } = await loadModel(result.weights);
  const dataset = await buildDataset(stockFor(blocks), settings, NEVER_ABORTED, fit);
  for (const name of ['validation', 'test'] as const) {
    const part = dataset.split.parts[name];
    const logits = await predictLogits(predictor, dataset, part, NEVER_ABORTED);
    expect(scoreOffset(logits, sampleClasses(dataset.labels.actual, part), flatOffset).confusion).toEqual(result[name]);
    expect(scoreConfusion(result[name]).samples).toBe(result.parts[name].samples);
  }
  const bestF1 = Math.max(...result.points.map((point) => point.validationF1));
  expect(result.points.find((point) => point.step === result.bestStep).validationF1).toBe(bestF1);
  expect(scoreConfusion(result.validation).f1).toBe(bestF1);
  expect(result.labelledTicksPerSecond * result.trainSeconds).toBeCloseTo(spec.epochs * result.parts.train.samples);
  expect(result.stopReason).toBe('schedule');
});

test("the majority baseline predicts the training part's commonest class", async () => {
  const { baselines, parts } = await run(walk({ moveChance: 0.01 }), { epochs: 1 });
  expect(baselines.majority).toEqual(parts.test.classCounts.map((count) => [0, count, 0]));
});

test('winds down early once validation stops improving, unless patience is 0', async () => {
  const spec = { label: 'forward', epochs: 30 };
  const impatient = await run(walk({ ticksPerDay: 1500 }), { ...spec, patience: 2 });
  const patient = await run(walk({ ticksPerDay: 1500 }), { ...spec, patience: 0 });
  expect([impatient.stopReason, patient.stopReason]).toEqual(['early-stop', 'schedule']);
  expect(impatient.steps).toBeLessThan(patient.steps);
});

test('a run that maxSeconds cuts short is validated, scored and marked', async () => {
  const { stopReason, steps, points, test, parts } = await run(walk(), { epochs: 1000, maxSeconds: 0.1 });
  expect(stopReason).toBe('max-seconds');
  expect(points.at(-1).step).toBe(steps);
  expect(scoreConfusion(test).samples).toBe(parts.test.samples);
});

test('a grid search keeps the trial that validates best, which trains as it would alone', async () => {
  const spec = { epochs: 2, learningRates: [1e-6, 0.01], batchSizes: [2, 5] };
  const { trials, chosenTrial, points, steps, bestStep, validation, test } = await run(walk(), spec);
  expect(trials.map(({ learningRate, batchSize }) => `${learningRate}/${batchSize}`)).toEqual([
    '0.000001/2',
    '0.000001/5',
    '0.01/2',
    '0.01/5',
  ]);
  const { learningRate, batchSize, validationF1 } = trials[chosenTrial];
  expect(learningRate).toBe(0.01);
  expect(validationF1).toBe(Math.max(...trials.map((trial) => trial.validationF1)));
  expect(scoreConfusion(validation).f1).toBe(validationF1);
  expect(points.find(({ step }) => step === bestStep)).toMatchObject({ trial: chosenTrial, validationF1 });
  expect(points.every(({ step }, at) => at === 0 || step > points[at - 1].step)).toBe(true);
  expect([points.at(-1).step, trials.reduce((sum, trial) => sum + trial.steps, 0)]).toEqual([steps, steps]);
  expect((await run(walk(), { epochs: 2, learningRates: [learningRate], batchSizes: [batchSize] })).test).toEqual(test);
});

test('the trials of a grid share maxSeconds', async () => {
  const { trials, stopReason } = await run(walk(), {
    epochs: 1000,
    patience: 0,
    maxSeconds: 1,
    learningRates: [0.001, 0.002],
  });
  expect(stopReason).toBe('max-seconds');
  expect(trials.map(({ steps }) => steps > 0 && steps < 4000)).toEqual([true, true]);
});

test('a trial that diverges does not end the search', async () => {
  const { trials, chosenTrial } = await run(walk(), { epochs: 3 }, { unchecked: { learningRates: [1000, 0.001] } });
  expect([trials.map(({ diverged }) => diverged), chosenTrial]).toEqual([[true, false], 1]);
});

test('a run rejects with the reason of its signal, wherever that finds it', async () => {
  const reason = new Error('cancelled');
  for (let turns = 0; turns < 24; turns += 2) {
    const controller = new AbortController();
    const abortAfter = (left) => (left === 0 ? controller.abort(reason) : setImmediate(abortAfter, left - 1));
    abortAfter(turns);
    await expect(run(walk(), { epochs: 10 }, { signal: controller.signal })).rejects.toBe(reason);
  }
});

test('a failing hook fails the run', async () => {
  const onPoint = () => {
    throw new Error('no listener');
  };
  await expect(run(walk(), { epochs: 1 }, { onPoint })).rejects.toThrow('no listener');
});

test('a diverging loss is reported with its cure', async () => {
  const failure = await run(walk(), { epochs: 3 }, { unchecked: { learningRates: [1000] } }).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toMatch(/diverged.*learning rate below 1000/);
});

test('WebAssembly trains along the same curve as the native library', async () => {
  const native = await run(walk({ ticksPerDay: 1200 }), { epochs: 2 });
  const wasm = await run(walk({ ticksPerDay: 1200 }), { epochs: 2 }, { backend: 'wasm' });
  expect([native.backend, wasm.backend]).toEqual(['cpu', 'wasm']);
  expect(wasm.points.at(-1).trainLoss).toBeLessThan(wasm.points[0].trainLoss);
  native.points.forEach((point, at) => expect(wasm.points[at].validationLoss).toBeCloseTo(point.validationLoss, 3));
});

test('BrokerID trains on WebAssembly along the same curve', async () => {
  const spec = { models: ['broker-id'], epochs: 1, brokerSlots: 3 };
  const native = await run(simulated({ ticksPerDay: 1200 }), spec);
  const wasm = await run(simulated({ ticksPerDay: 1200 }), spec, { backend: 'wasm' });
  expect([wasm.backend, wasm.points.length]).toEqual(['wasm', 4]);
  native.points.forEach((point, at) => expect(wasm.points[at].validationLoss).toBeCloseTo(point.validationLoss, 3));
});
