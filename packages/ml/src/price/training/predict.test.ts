import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { Carry } from '../../engine/carry.js';
import { largestGap } from '../../engine/gradients.fixture.js';
import { buildNetwork } from '../models/network.js';
import { changedFrom, datasetOf, NEVER_ABORTED, walk } from '../study.fixture.js';
import { predictLogits } from './predict.js';

const blocks = walk({ days: 8, ticksPerDay: 330 });
let dataset, network, weights;

beforeAll(async () => {
  await useBackend('cpu');
  dataset = await datasetOf(blocks);
  network = await buildNetwork('anonymous-lob', { columns: dataset.columns.length });
  weights = network.layout.initialValues(1);
});

const predictTest = (data, stretchLength) =>
  predictLogits({ network, weights, stretchLength }, data, data.split.parts.test, NEVER_ABORTED);

test.each([1, 80, 5000])(
  'stretches of %i give what the network gives on each alone, after 99 ticks',
  async (length) => {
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
              .logits(tf.tensor3d(rows, [rows.length / width, 1, width]), pass)
              .dataSync()
              .slice(99 * 3),
          );
        });
        carry.clear();
      }
    }
    expect(largestGap(await predictTest(dataset, length), expected)).toBeLessThan(1e-5);
  },
);

test.each([1, 80])('with stretches of %i, changing later ticks changes no earlier prediction', async (length) => {
  const firstChanged = dataset.split.parts.test.spans[0].start + 130;
  const original = await predictTest(dataset, length);
  const changed = await predictTest(await datasetOf(changedFrom(blocks, firstChanged)), length);
  expect(original.findIndex((logit, at) => logit !== changed[at])).toBe(130 * 3);
});
