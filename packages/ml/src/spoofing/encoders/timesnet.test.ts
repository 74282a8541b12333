import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap } from '../../engine/gradients.fixture.js';
import { fourierRows } from './layers/fourier.js';
import { frequencyShares } from './timesnet.js';

test('each window weighs its own three strongest frequencies by a softmax of their amplitudes', async () => {
  await useBackend('cpu');
  const amplitudes = [
    [1, 4, 0, 3, 2],
    [3, 1, 2, 4, 0],
  ];
  const value = (window, event) =>
    window.reduce(
      (sum, amplitude, at) => sum + (amplitude / 12.5) * Math.sin((2 * Math.PI * (at + 1) * event) / 25 + at),
      7,
    );
  const rows = amplitudes.flatMap((window) =>
    Array.from({ length: 25 }, (_, event) => Array(8).fill(value(window, event))),
  );
  const shape = { events: 25, columns: 1, size: 'small' } as const;
  const shares = frequencyShares(tf.tensor2d(rows), { weights: [] }, shape, fourierRows(25, [1, 2, 3, 4, 5]));
  const total = Math.exp(2) + Math.exp(3) + Math.exp(4);
  const expected = amplitudes.flat().map((amplitude) => (amplitude < 2 ? 0 : Math.exp(amplitude) / total));
  expect(largestGap(shares.dataSync(), expected)).toBeLessThan(1e-4);
});
