import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { Carry } from '../../engine/carry.js';
import { largestGap } from '../../engine/gradients.fixture.js';
import { buildNetwork } from '../models/network.js';
import { changedFrom, datasetOf, NEVER_ABORTED, settingsWith, walk } from '../study.fixture.js';
import { predictLogits } from './predict.js';

const blocks = walk({ days: 8, ticksPerDay: 330 });
let dataset, network, weights;

beforeAll(async () => {
  await useBackend('cpu');
  dataset = await datasetOf(blocks);
  network = await buildNetwork(settingsWith(), dataset.fit);
  weights = network.layout.initialValues(1);
});

const predictTest = (data, stretchLength, mirror = false) =>
  predictLogits(
    { network, weights, settings: { stretchLength, mirror, needsQueues: false, seed: 1 } },
    data,
    data.split.parts.test,
    NEVER_ABORTED,
  );

test.each([
  [1, 1],
  [20, 100],
  [1000, 5000],
])(
  'training stretches of %i score as the network does on each %i samples alone, after 99 ticks',
  async (stretchLength, length) => {
    const width = dataset.columns.length;
    const expected: number[] = [];
    for (const { start, end } of dataset.split.parts.test.spans) {
      for (let first = start; first < end; first += length) {
        const rows = dataset.inputs.slice((first - 99) * width, Math.min(end, first + length) * width);
        const carry = new Carry();
        tf.tidy(() => {
          const pass = { weights: network.layout.split(tf.tensor1d(weights)), carry };
          expected.push(
            ...network
              .logits({ books: () => tf.tensor3d(rows, [rows.length / width, 1, width]) }, pass)
              .dataSync()
              .slice(99 * 3),
          );
        });
        carry.clear();
      }
    }
    expect(largestGap(await predictTest(dataset, stretchLength), expected)).toBeLessThan(1e-5);
  },
);

test('with mirroring, logits are the mean of those of the book and of its mirror image, reversed', async () => {
  const { columns, inputs } = dataset;
  const image = inputs.map((_, at) => {
    const { sign, twin } = columns[at % columns.length];
    return sign * inputs[at - (at % columns.length) + twin];
  });
  const [plain, mirrored] = [await predictTest(dataset, 80), await predictTest({ ...dataset, inputs: image }, 80)];
  const expected = plain.map((logit, at) => (logit + mirrored[at + 2 - 2 * (at % 3)]) / 2);
  expect(largestGap(await predictTest(dataset, 80, true), expected)).toBeLessThan(1e-5);
});

test.each([1, 80])('with stretches of %i, changing later ticks changes no earlier prediction', async (length) => {
  const firstChanged = dataset.split.parts.test.spans[0].start + 130;
  const original = await predictTest(dataset, length, true);
  const changed = await predictTest(await datasetOf(changedFrom(blocks, firstChanged)), length, true);
  expect(original.findIndex((logit, at) => logit !== changed[at])).toBe(130 * 3);
});
