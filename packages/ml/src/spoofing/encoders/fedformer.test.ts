import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap } from '../../engine/gradients.fixture.js';
import { ParameterLayout } from '../../engine/parameters.js';
import { detrend, fourierBlock } from './fedformer.js';

beforeEach(() => useBackend('cpu').then(() => {}));

test('the trend is a mean of 25 events, with the ends repeated', () => {
  const ramp = tf.tensor2d(Array.from({ length: 25 }, (_, at) => [at]));
  const left = detrend(25)(ramp, { weights: [] }).dataSync();
  expect(largestGap([left[0], left[12], left[24]], [-78 / 25, 0, 78 / 25])).toBeLessThan(1e-5);
});

test('the Fourier block multiplies the modes that it keeps by complex weights', () => {
  const layout = new ParameterLayout();
  const block = fourierBlock(layout, 'block', { events: 25, columns: 1, size: 'small' });
  const [matrices, headWidth] = layout.parameters[0].shape;
  const weights = [2, 3].map((part) => tf.mul(tf.eye(headWidth, headWidth, [matrices]), part));
  const rowsOf = (wave) =>
    tf.tensor2d(Array.from({ length: 25 }, (_, at) => Array(32).fill(wave((2 * Math.PI * at) / 25))));
  const inputs = rowsOf((angle) => 1 + Math.cos(3 * angle) + Math.cos(12 * angle));
  const expected = rowsOf((angle) => 2 + 2 * Math.cos(3 * angle) - 3 * Math.sin(3 * angle));
  expect(largestGap(block(inputs, { weights }).dataSync(), expected.dataSync())).toBeLessThan(1e-4);
});
