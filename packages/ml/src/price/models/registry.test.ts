import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { Carry } from '../../engine/carry.js';
import {
  expectFiniteDifferencesToAgree,
  largestGap,
  outputAndGradients,
  randomTensor,
} from '../../engine/gradients.fixture.js';
import { datasetOf, settingsWith, walk } from '../study.fixture.js';
import { Learner } from '../training/learner.js';
import { planTraining } from '../training/plan.js';
import { buildNetwork } from './network.js';
import { PRICE_MODELS } from './registry.js';

const COLUMNS = 40;

beforeEach(() => useBackend('cpu').then(() => {}));

test("AnonymousLOB has the paper's 3,888 parameters before its inception module", async () => {
  const { layout } = await buildNetwork('anonymous-lob', { columns: COLUMNS });
  expect(layout.parameters.find(({ name }) => name.startsWith('inception'))?.offset).toBe(3888);
  expect(layout.size).toBe(55_187);
});

describe.each(PRICE_MODELS)('$name', async ({ name }) => {
  const { layout, logits } = await buildNetwork(name, { columns: COLUMNS });
  const initialWeights = () => layout.split(tf.tensor1d(layout.initialValues(1)));
  const ticks = (count, key = 'ticks') => randomTensor([count, 2, COLUMNS], key);

  function feed(pieces, weights = initialWeights()) {
    const carry = new Carry();
    const outputs = tf.concat(pieces.map((piece) => logits(piece, { weights, carry })));
    carry.clear();
    return outputs;
  }
  const ofWeights = (...weights) => feed([ticks(12)], weights);

  test('gradients agree with finite differences', () => {
    expectFiniteDifferencesToAgree(ofWeights, initialWeights(), { step: 3e-4, tolerance: 0.05, places: 1 });
  });

  test('outputs and gradients on WebAssembly agree with the native ones', async () => {
    const native = outputAndGradients(ofWeights, initialWeights());
    await useBackend('wasm');
    const portable = outputAndGradients(ofWeights, initialWeights());
    native.forEach((values, at) => expect(largestGap(values, portable[at])).toBeLessThan(1e-4));
  });

  test('no logit reads a later tick', () => {
    const [original, changed] = ['one', 'other'].map((key) => feed([tf.concat([ticks(15), ticks(5, key)])]).dataSync());
    expect(original.findIndex((logit, at) => logit !== changed[at])).toBe(15 * 2 * 3);
  });

  test.each(['cpu', 'wasm'] as const)('pieces give the logits of the whole on %s', async (backend) => {
    await useBackend(backend);
    const whole = ticks(20);
    expect(largestGap(feed(tf.split(whole, [7, 1, 2, 10])).dataSync(), feed([whole]).dataSync())).toBeLessThan(1e-5);
  });

  test('training lowers the loss, moves every parameter and leaves no tensor', async () => {
    const dataset = await datasetOf(walk());
    const network = await buildNetwork(name, { columns: dataset.columns.length });
    const [step] = planTraining(dataset.split.parts.train.spans, settingsWith({ batchSize: 4 })).steps();
    const tensorsBefore = tf.memory().numTensors;
    const learner = new Learner(network, dataset, 200, 1);
    const losses: number[] = [];
    while (losses.length < 30) losses.push((await learner.step(step, 0.004)).summedLoss);
    const [initial, trained] = [network.layout.initialValues(1), await learner.readWeights()];
    learner.dispose();

    expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
    for (const { name, offset, size } of network.layout.parameters) {
      expect(
        largestGap(trained.subarray(offset, offset + size), initial.subarray(offset, offset + size)),
        name,
      ).toBeGreaterThan(0);
    }
    expect(tf.memory().numTensors).toBe(tensorsBefore);
  });
});
