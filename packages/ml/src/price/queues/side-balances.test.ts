import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap, outputAndGradients, randomTensor } from '../../engine/gradients.fixture.js';
import { sideBalances } from './side-balances.js';

test('the sums on the host have the outputs and gradient of the convolution', async () => {
  await useBackend('cpu');
  const random = new Random(1);
  const rows = {
    shape: [5, 2, 4, 3] as any,
    tokens: Uint16Array.from({ length: 12 * 3 }, () => random.below(6)),
    groupOf: Uint8Array.from({ length: 12 }, (_, row) => row % 4),
    rowOf: Int32Array.from({ length: 5 * 2 * 4 }, (_, at) => 4 * random.below(3) + (at % 4)),
  };
  const [fast, plain] = [sideBalances, sideBalances.portable].map((op) =>
    outputAndGradients(
      (brokers) => op(rows, tf.concat([tf.zeros([1, 2]), brokers]) as any, [1, 2, 3, 4]),
      [randomTensor([5, 2], 'table')],
    ),
  );
  plain.forEach((values, at) => expect(largestGap(values, fast[at])).toBeLessThan(1e-4));
});
