import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { buildDataset } from '../data/dataset.js';
import { countTicks } from '../data/series.js';
import { FIRST_BROKER_TOKEN } from '../data/vocabulary.js';
import { buildNetwork } from '../models/network.js';
import { storeModel } from '../stored-model.js';
import { NEVER_ABORTED, queuedStockOf, settingsWith } from '../study.fixture.js';
import { HORIZON, INFORMED, OTHERS, plantedMarket, SLOTS } from './planted.fixture.js';
import { tallyRun } from './tally-run.js';

const HOOKS = { signal: NEVER_ABORTED, onProgress() {} };
const stock = queuedStockOf(plantedMarket(8, 130));
/** Small enough to cross few of the network's kinks. BrokerID's first kernel has a high gain. */
const NUDGES = { 'broker-id': 1e-4, fusion: 0.02 };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Untrained, with no layer left at zero, and each broker's embedding this far from the unseen one's. */
async function runWith(model, offsetOf) {
  await useBackend('cpu');
  const spec = { models: [model], horizons: [HORIZON], label: 'forward', brokerSlots: SLOTS, stretchLength: 15 };
  const settings = settingsWith(spec);
  const { fit, split } = await buildDataset(stock, settings, NEVER_ABORTED);
  const network = await buildNetwork(settings, fit);
  const random = new Random('weights');
  const weights = network.layout.initialValues(1).map((value) => value || 0.1 * random.normal());
  const { offset, size, shape } = network.layout.parameters.find(({ name }) => name === 'brokers.embedding')!;
  for (let at = 0; at < size; at++) {
    const broker = fit.vocabulary[Math.floor(at / shape[1]) - FIRST_BROKER_TOKEN];
    weights[offset + at] = broker === undefined ? 0 : offsetOf(random, broker);
  }
  const stored = storeModel({ predictor: { network, weights, settings }, settings, fit, flatOffset: 0 });
  return { run: { settings, weights: stored }, samples: countTicks(split.parts.test.spans) };
}

describe.each(['broker-id', 'fusion'])('%s', (model) => {
  test('with one broker marked, the gradient gives the rise of exact masking, block by block', async () => {
    const { run } = await runWith(model, (random, broker) =>
      broker === OTHERS[0] ? NUDGES[model] * random.normal() : 0,
    );
    const groups = [{ name: 'Marked', brokers: [OTHERS[0]] }];
    const tensors = tf.memory().numTensors;
    const tally = await tallyRun(stock, { run, parts: 'days', groups }, 'cpu', HOOKS);
    expect(tf.memory().numTensors).toBe(tensors);
    const [[exact], { rises }] = [tally.groups, tally.brokers.get(OTHERS[0])!];
    expect(exact).toHaveLength(2);
    expect(tally.everyone).toEqual(exact);
    expect(Math.hypot(...exact.map((bits, at) => bits - rises[at])) / Math.hypot(...exact)).toBeLessThan(0.1);
    expect(Math.hypot(...tally.brokers.get(INFORMED)!.rises)).toBe(0);
  });

  test('an embedding that all brokers share changes the loss, yet is no evidence', async () => {
    const { run } = await runWith(model, () => 0.05);
    const { brokers, everyone } = await tallyRun(stock, { run, parts: 'days', groups: [] }, 'cpu', HOOKS);
    const evidence = [...brokers.values()].map((effect) => sum(effect.evidence));
    expect(Math.abs(sum(everyone))).toBeGreaterThan(0.01);
    expect(Math.abs(sum(evidence)) / Math.hypot(...evidence)).toBeLessThan(1e-4);
  });
});

test('a further run adds to the same blocks, and WebAssembly measures it alike', async () => {
  const { run, samples } = await runWith('broker-id', (random) => 0.02 * random.normal());
  const input = { run, parts: 1, groups: [] };
  const once = await tallyRun(stock, input, 'cpu', HOOKS);
  expect(sum(once.blocks.map((block) => block.samples))).toBe(samples);
  expect(once.filledSlots).toBe(2 * SLOTS * samples);
  expect(sum([...once.brokers.values()].map(({ appearances }) => appearances))).toBe(once.filledSlots);

  const twice = await tallyRun(stock, { ...input, tally: structuredClone(once) }, 'wasm', HOOKS);
  expect(twice.blocks).toEqual(once.blocks.map(({ key, samples }) => ({ key, samples: 2 * samples })));
  const { appearances, rises, evidence } = once.brokers.get(INFORMED)!;
  const doubled = (values) => values.map((value) => expect.closeTo(2 * value, 3));
  expect(twice.brokers.get(INFORMED)).toEqual({
    appearances: 2 * appearances,
    rises: doubled(rises),
    evidence: doubled(evidence),
  });
});
