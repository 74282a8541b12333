import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { Adam } from './adam.js';
import { useBackend } from './backend.js';
import { largestGap } from './gradients.fixture.js';

test("follows tfjs's Adam, once long gradients are shortened to length 1", async () => {
  await useBackend('cpu');
  const adam = new Adam(Float32Array.of(1, -2));
  const reference = tf.train.adam(0.1, 0.9, 0.99, 1e-8);
  const variable = tf.variable(tf.tensor1d([1, -2]));
  for (const gradient of [
    [0.1, -0.2],
    [30, 40],
    [-0.5, 0.001],
  ]) {
    adam.step(tf.tensor1d(gradient), 0.1);
    reference.applyGradients({ [variable.name]: tf.div(gradient, Math.max(1, Math.hypot(...gradient))) });
    expect(largestGap(adam.weights.dataSync(), variable.dataSync())).toBeLessThan(1e-5);
  }
});

test("a weight's rate scales its steps, and its decay shrinks it apart from the gradient", async () => {
  await useBackend('cpu');
  const adam = new Adam(Float32Array.of(2, 2, 2), {
    rate: Float32Array.of(1, 0.5, 0.5),
    decay: Float32Array.of(0, 0, 3),
  });
  adam.step(tf.tensor1d([0.1, 0.1, 0]), 0.1);
  expect(largestGap(adam.weights.dataSync(), [1.9, 1.95, 2 * Math.exp(-0.15)])).toBeLessThan(1e-5);
});
