import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap } from '../../engine/gradients.fixture.js';
import { buildDataset } from '../data/dataset.js';
import { FIRST_BROKER_TOKEN } from '../data/vocabulary.js';
import { predictLogits } from '../training/predict.js';
import { changedFrom, NEVER_ABORTED, queuedStockOf, settingsWith, simulated } from '../study.fixture.js';
import { buildNetwork } from './network.js';

const market = simulated();
const fusion = settingsWith({ models: ['fusion'], label: 'forward' });
const datasetOf = (blocks, settings = fusion) => buildDataset(queuedStockOf(blocks), settings, NEVER_ABORTED);

beforeAll(() => useBackend('cpu').then(() => {}));

/** The test logits from the first weights, in which the named parameters are changed. */
async function logitsOf(model, changes = {}) {
  const settings = { ...fusion, model };
  const dataset = await datasetOf(market, settings);
  const network = await buildNetwork(settings, dataset.fit);
  const weights = network.layout.initialValues(1);
  for (const { name, offset, size } of network.layout.parameters) {
    for (let at = 0; name in changes && at < size; at++) weights[offset + at] = changes[name](at);
  }
  return predictLogits({ network, weights, settings }, dataset, dataset.split.parts.test, NEVER_ABORTED);
}

test("before training, its logits are AnonymousLOB's", async () => {
  expect(largestGap(await logitsOf('fusion'), await logitsOf('anonymous-lob'))).toBeLessThan(1e-6);
  expect(tf.memory().numTensors).toBe(0);
});

test('the placebo lacks identities and nothing else', async () => {
  const open = { 'fusion.correction.kernel': Math.sin };
  const gapWith = async (embedding) => {
    const changes = { ...open, 'brokers.embedding': embedding };
    return largestGap(await logitsOf('fusion', changes), await logitsOf('fusion-placebo', changes));
  };
  expect(await gapWith(() => 0)).toBeLessThan(1e-5);
  expect(await gapWith(Math.cos)).toBeGreaterThan(0.1);
  const anonymous = await logitsOf('fusion-placebo', { ...open, 'brokers.embedding': () => 0 });
  expect(largestGap(anonymous, await logitsOf('anonymous-lob'))).toBeGreaterThan(0.1);
});

test('track records read no price after the training part', async () => {
  const { fit, split } = await datasetOf(market);
  const recordsFrom = async (tick) =>
    (await datasetOf({ ...market, books: changedFrom(market.books, tick) })).fit.trackRecords;
  expect(await recordsFrom(split.parts.train.end)).toEqual(fit.trackRecords);
  expect(await recordsFrom(split.parts.train.end - 100)).not.toEqual(fit.trackRecords);
});

test('track records single out informed brokers, and nobody where identities are dealt at random', async () => {
  const settings = { ...DEFAULT_MARKET, stocks: 1, days: 8, seed: 100 };
  const rankedIn = async (exchangeable) => {
    const { vocabulary, trackRecords } = (await datasetOf(simulated({ ...settings, exchangeable }))).fit;
    return vocabulary
      .map((broker, at) => ({ broker, record: trackRecords![2 * (FIRST_BROKER_TOKEN + at)] }))
      .sort((a, b) => b.record - a.record);
  };
  const [informed, dealt] = [await rankedIn(false), await rankedIn(true)];
  expect(simulateMarket(settings)[0].informedBrokers).toEqual(
    expect.arrayContaining(informed.slice(0, 3).map(({ broker }) => broker)),
  );
  expect(dealt[0].record).toBeLessThan(informed[0].record / 3);
});
