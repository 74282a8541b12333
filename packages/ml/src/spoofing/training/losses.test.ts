import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { expectFiniteDifferencesToAgree, randomTensor } from '../../engine/gradients.fixture.js';
import { contrastiveLoss, reconstructionLoss } from './losses.js';

beforeAll(() => useBackend('cpu'));

const lossOf = (rows, labels, tau) => contrastiveLoss(tf.tensor2d(rows), labels, tau).dataSync()[0];

test('the contrastive loss matches a worked example', () => {
  // Three normal windows point east, north-east and north, and two manipulated ones west and south. Lengths do not count.
  const rows = [
    [2, 0],
    [3, 3],
    [0, 1],
    [-1, 0],
    [0, -5],
  ];
  // With tau 0.5, cosines of 0.707, 0, -0.707 and -1 give terms of 4.1133, 1, 0.2431 and 0.1353.
  const east = -Math.log((4.1133 + 1) / (4.1133 + 1 + 0.1353 + 1));
  const northEast = -Math.log((2 * 4.1133) / (2 * 4.1133 + 2 * 0.2431));
  const west = -Math.log(1 / (1 + 0.1353 + 0.2431 + 1));
  expect((2 * east + northEast + 2 * west) / 5).toBeCloseTo(0.4383, 4);
  expect(lossOf(rows, [false, false, false, true, true], 0.5)).toBeCloseTo(0.4383, 4);
});

test('a window with no other of its class is no anchor, but still repels the rest', () => {
  expect(
    lossOf(
      [
        [1, 0],
        [1, 0],
        [0, 1],
      ],
      [false, false, true],
      1,
    ),
  ).toBeCloseTo(-Math.log(Math.E / (Math.E + 1)), 5);
  expect(
    lossOf(
      [
        [1, 0],
        [0, 1],
      ],
      [false, true],
      1,
    ),
  ).toBe(0);
});

test('its gradient is right, and finite at the lowest tau when classes lie opposite themselves', () => {
  const labels = [true, false, false, true, false, false];
  expectFiniteDifferencesToAgree((latents) => contrastiveLoss(latents, labels, 0.3), [randomTensor([6, 4], 'latents')]);
  const worst = tf.tensor2d([
    [1, 0],
    [-1, 0],
    [1, 0],
    [-1, 0],
  ]);
  const { value, grad } = tf.valueAndGrad((latents: any) =>
    contrastiveLoss(latents, [true, true, false, false], 0.025),
  )(worst);
  expect(value.dataSync()[0]).toBeCloseTo(80, 2);
  expect(grad.dataSync().every(Number.isFinite)).toBe(true);
});

test('squared error is averaged over events and columns', () => {
  expect(reconstructionLoss(tf.tensor3d([1, 2, 3, 4], [1, 2, 2]), tf.zeros([1, 2, 2])).dataSync()[0]).toBe(7.5);
});
