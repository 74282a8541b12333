import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { Carry } from '../../engine/carry.js';
import { largestGap, randomTensor } from '../../engine/gradients.fixture.js';
import { buildDataset } from '../data/dataset.js';
import { buildNetwork } from '../models/network.js';
import { NEVER_ABORTED, queuedStockOf, settingsWith, simulated } from '../study.fixture.js';
import { batchTargets } from './batch.js';
import { InputGatherer } from './input-gatherer.js';
import { PieceRunner } from './piece-runner.js';

const stock = queuedStockOf(simulated());
const lanes = [200, 500].map((firstTick, at) => ({ firstTick, length: 60, isMirrored: at === 1, epoch: 0 }));

test.each([
  { models: ['anonymous-lob'] },
  { models: ['deeplob'] },
  { models: ['broker-id'], queueMoves: true },
  { models: ['fusion'] },
])('piece after piece, %j has the loss and gradient of one plain pass', async (spec) => {
  await useBackend('cpu');
  const settings = settingsWith(spec);
  const dataset = await buildDataset(stock, settings, NEVER_ABORTED);
  const network = await buildNetwork(settings, dataset.fit);
  const { layout } = network;
  const before = tf.memory().numTensors;
  {
    using runner = new PieceRunner(network, dataset, dataset.split.parts.train, 1);
    using gatherer = new InputGatherer(dataset, dataset.split.parts.train, 1);
    const carry = new Carry();
    for (let start = 0; start < 60; start += 10) {
      tf.tidy(() => {
        const piece = { start, end: start + 10 };
        const flat = tf.add(layout.initialValues(1), randomTensor([layout.size], start, 0.01));
        const [targets, scale] = [batchTargets(dataset, lanes, piece), tf.scalar(0.05)];
        const { loss, gradient } = runner.differentiate(lanes, piece, { flat, targets, scale });
        const { value, grads } = tf.valueAndGrads((...weights) => {
          const logits = network.logits(gatherer.gather(lanes, piece), { weights, carry });
          return tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), targets)));
        })(layout.split(flat), scale);
        expect(loss.dataSync()[0]).toBeCloseTo(value.dataSync()[0], 4);
        expect(largestGap(gradient.dataSync(), layout.join(grads).dataSync())).toBeLessThan(1e-5);
      });
    }
    carry.clear();
  }
  expect(tf.memory().numTensors).toBe(before);
});
