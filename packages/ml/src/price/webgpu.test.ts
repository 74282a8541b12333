import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../engine/backend.js';
import { Carry } from '../engine/carry.js';
import {
  countTraffic,
  describeAgainstCpu,
  expectClose,
  expectSameCurves,
  expectSameGradients,
  MODEL_TOLERANCE,
  onCpuAndWebGpu,
  outputAndGradients,
  readAll,
  readsBeforeEachStep,
  withCurve,
} from '../engine/webgpu/agreement.fixture.js';
import { buildDataset } from './data/dataset.js';
import { buildNetwork } from './models/network.js';
import { PRICE_MODELS } from './models/registry.js';
import { runPriceStudy } from './run.js';
import { activeWeights, NEVER_ABORTED, queuedStockOf, settingsWith, simulated, trialWith } from './study.fixture.js';
import { InputGatherer } from './training/input-gatherer.js';
import { Learner } from './training/learner.js';
import { planTraining } from './training/plan.js';

/** A placebo runs its model's kernels, on tokens that the host has shuffled. */
const MODELS = PRICE_MODELS.filter(({ name }) => !name.endsWith('placebo'));

const stock = queuedStockOf(simulated({ ticksPerDay: 1000 }));

describeAgainstCpu(() => {
  test.each(MODELS)("$name has the CPU's logits and gradients, and steps without reading", async ({ name }) => {
    const settings = trialWith({ models: [name], batchSizes: [2], stepTicks: 10, queueMoves: name === 'broker-id' });
    const real = await buildDataset(stock, settings, NEVER_ABORTED);
    // Real books repeat themselves, and rounding would decide the ties in max pooling.
    const random = new Random('books');
    const dataset = { ...real, inputs: real.inputs.map(() => random.normal()) };
    const network = await buildNetwork(settings, dataset.fit);
    const { layout } = network;
    const { train } = dataset.split.parts;
    const plan = planTraining(train.spans, settings);
    const [first, second] = plan.steps();

    const [expected, actual] = await onCpuAndWebGpu(async () => {
      using gatherer = new InputGatherer(dataset, train, 1);
      const carry = new Carry();
      return await readAll(() => {
        const logitsOf = ({ lanes, piece }, weights) =>
          network.logits(gatherer.gather(lanes, piece), { weights, carry });
        const weights = layout.split(tf.tensor1d(activeWeights(layout)));
        logitsOf(first, weights);
        return outputAndGradients((...weights) => logitsOf(second, weights), weights);
      }).finally(() => carry.clear());
    });
    expectClose(actual[0], expected[0], MODEL_TOLERANCE, 'logits');
    expectSameGradients(actual.slice(1), expected.slice(1), layout);

    using learner = new Learner(network, dataset, plan.stepsPerEpoch, 1);
    const traffic = await countTraffic(() => learner.step(second, 1e-3).dispose());
    expect(traffic.reads).toBe(0);
    // Fusion is AnonymousLOB and then about as much again: its sums over time and its gate are stock ops.
    expect(traffic.dispatches).toBeLessThan(name === 'fusion' ? 250 : 200);
    expect(await learner.readWeights()).not.toEqual(layout.initialValues(1));
  });

  const settings = settingsWith({ epochs: 1, stepTicks: 10, batchSizes: [4], stretchLength: 150, mirror: false });

  test('a run whose device is lost fails with that reason', async () => {
    const hooks = { signal: NEVER_ABORTED, onProgress: () => (tf.backend() as any).device.destroy() };
    await expect(runPriceStudy(stock, settings, 'webgpu', hooks)).rejects.toThrow(/WebGPU device was lost/);
  });

  test("a whole run follows the CPU's, and reads back only after its first step and to validate", async () => {
    const runOn = (backend) => withCurve((hooks) => runPriceStudy(stock, settings, backend, hooks));
    const expected = await runOn('cpu');
    await useBackend('webgpu');
    const [actual, reads] = await readsBeforeEachStep(() => runOn('webgpu'));

    expect(actual).toMatchObject({ backend: 'webgpu', steps: expected.steps, baselines: expected.baselines });
    expectSameCurves(actual, expected);
    expectClose(actual.test.flat(), expected.test.flat(), 0.1, 'confusion');
    expect(reads.length).toBeGreaterThan(10);
    const validated = actual.points.map(({ step }) => step);
    expect([...reads.keys()].filter((step) => step > 1 && reads[step] > 0)).toEqual(validated.slice(0, -1));
  });
});
