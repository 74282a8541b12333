import { Random } from '@lobscope/market/random';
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
import { buildDataset } from '../data/dataset.js';
import { INPUTS } from '../settings.js';
import { activeWeights, NEVER_ABORTED, queuedStockOf, settingsWith, simulated, trialWith } from '../study.fixture.js';
import { InputGatherer } from '../training/input-gatherer.js';
import { Learner } from '../training/learner.js';
import { planTraining } from '../training/plan.js';
import { interleavedColumns } from './deeplob.js';
import { buildNetwork } from './network.js';
import { PRICE_MODELS } from './registry.js';

const stock = queuedStockOf(simulated());

beforeEach(() => useBackend('cpu').then(() => {}));

const paperLayout = async (model, vocabulary: number[] = []) =>
  (await buildNetwork(settingsWith({ models: [model], preset: 'paper' }), { levels: 10, scaling: {}, vocabulary }))
    .layout;

test.each([
  ['anonymous-lob', 3888, 55_187],
  ['deeplob', 9392, 60_691],
])("%s has the paper's %i parameters before its inception module", async (model, before, total) => {
  const { parameters, size } = await paperLayout(model);
  expect([parameters.find(({ name }) => name.startsWith('inception'))?.offset, size]).toEqual([before, total]);
});

test('the broker models have a row for each broker of the vocabulary and two more, and the same first weights', async () => {
  const [real, placebo] = [await paperLayout('broker-id', [0, 9999]), await paperLayout('broker-placebo', [0, 9999])];
  expect(real.parameters.slice(0, 2).map(({ shape }) => shape)).toEqual([
    [4, 32],
    [4, 20 * 32, 16],
  ]);
  expect(placebo.initialValues(1)).toEqual(real.initialValues(1));
});

test.each(INPUTS)('DeepLOB pairs price with size, then ask with bid, in %s inputs', async (inputs) => {
  const [block] = simulated().books;
  const settings = settingsWith({ models: ['deeplob'], inputs, levels: 3 });
  const original = await buildDataset(stock, settings, NEVER_ABORTED);
  const order = interleavedColumns(3);
  const tick = 1900;
  for (const [place, column] of ['askPrices', 'askSizes', 'bidPrices', 'bidSizes'].entries()) {
    const nudged = { ...block, [column]: block[column].with(10 * tick + 2, block[column][10 * tick + 2] + 1) };
    const changed = await buildDataset(queuedStockOf({ books: [nudged], queues: [] }), settings, NEVER_ABORTED);
    const first = tick * original.columns.length;
    const moved = [...order.keys()].filter(
      (at) => changed.inputs[first + order[at]] !== original.inputs[first + order[at]],
    );
    expect(moved).toEqual([2 * 4 + place]);
  }
});

const LEAST = { inputs: 'previous-day', levels: 1, brokerSlots: 1, embeddingWidth: 5 };

// A placebo differs from its model only in its tokens, so one shape is enough for it.
const CASES = PRICE_MODELS.flatMap(({ name }) =>
  name.endsWith('placebo')
    ? [{ name, spec: { brokerSlots: 5 } }]
    : [
        { name, spec: { queueMoves: true } },
        { name, spec: LEAST },
      ],
);

describe.each(CASES)('$name with $spec', async ({ name, spec }) => {
  const settings = trialWith({ models: [name], batchSizes: [4], stepTicks: 25, ...spec });
  const real = await buildDataset(stock, settings, NEVER_ABORTED);
  // Real books repeat themselves, which puts max pooling on its kinks.
  const random = new Random('books');
  const dataset = { ...real, inputs: real.inputs.map(() => random.normal()) };
  const network = await buildNetwork(settings, dataset.fit);
  const { layout, logits } = network;
  const initialWeights = () => layout.split(tf.tensor1d(activeWeights(layout)));

  /** Feeds two lanes in pieces between the cuts. A lane's inputs are blank from its length on. */
  function feed(cuts, { weights = initialWeights(), length = 50 } = {}) {
    const lanes = [200, 700].map((firstTick, at) => ({ firstTick, length, isMirrored: at === 1, epoch: 0 }));
    const carry = new Carry();
    const pieces = cuts
      .slice(1)
      .map((end, at) =>
        new InputGatherer(dataset, dataset.split.parts.train, 1).gather(lanes, { start: cuts[at], end }),
      );
    const outputs = tf.concat(pieces.map((piece) => logits(piece, { weights, carry })));
    carry.clear();
    return outputs;
  }
  const ofWeights = (...weights) => feed([0, 12], { weights });

  test('gradients agree with finite differences', () => {
    // Of one scale, so that one step suits them all: first embeddings are smaller than any step that floats allow.
    const weights = layout.parameters.map(({ name, shape, size }) =>
      randomTensor(shape, name, Math.sqrt(2 / Math.max(size / shape.at(-1)!, 8))),
    );
    expectFiniteDifferencesToAgree(ofWeights, weights, { step: 3e-4, tolerance: 0.05, places: 1 });
  });

  test('outputs and gradients on WebAssembly agree with the native ones', async () => {
    const native = outputAndGradients(ofWeights, initialWeights());
    await useBackend('wasm');
    const portable = outputAndGradients(ofWeights, initialWeights());
    native.forEach((values, at) => expect(largestGap(values, portable[at])).toBeLessThan(1e-4));
  });

  test('no logit reads a later tick', () => {
    const [original, changed] = [20, 15].map((length) => feed([0, 20], { length }).dataSync());
    expect(Math.floor(original.findIndex((logit, at) => Math.abs(logit - changed[at]) > 1e-6) / 6)).toBe(15);
  });

  test.each(['cpu', 'wasm'] as const)('pieces give the logits of the whole on %s', async (backend) => {
    await useBackend(backend);
    expect(largestGap(feed([0, 7, 8, 10, 20]).dataSync(), feed([0, 20]).dataSync())).toBeLessThan(1e-5);
  });

  test('training lowers the loss, moves every parameter that has a rate and leaves no tensor', async () => {
    // The first step of a batch would warm up again each time.
    const [, step] = planTraining(dataset.split.parts.train.spans, settings).steps();
    const tensorsBefore = tf.memory().numTensors;
    const learner = new Learner(network, dataset, 6, 1);
    const losses: number[] = [];
    while (losses.length < 25) losses.push(tf.tidy(() => learner.step(step, 0.004).dataSync()[0]));
    const [initial, trained] = [network.layout.initialValues(1), await learner.readWeights()];
    learner[Symbol.dispose]();

    expect(losses.at(-1)).toBeLessThan(0.8 * losses[0]);
    for (const { name, offset, size, pace } of network.layout.parameters) {
      const moved = largestGap(trained.subarray(offset, offset + size), initial.subarray(offset, offset + size));
      expect(moved > 0, name).toBe(pace.rate > 0);
    }
    expect(tf.memory().numTensors).toBe(tensorsBefore);
  });
});
