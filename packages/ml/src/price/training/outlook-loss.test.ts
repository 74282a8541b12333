import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap, randomTensor } from '../../engine/gradients.fixture.js';
import { OUTLOOK_WEIGHT, outlookReadout, withOutlookLoss } from './outlook-loss.js';

test.each(['cpu', 'wasm'] as const)("on %s, it adds the gradient of the samples' squared errors", async (backend) => {
  await useBackend(backend);
  tf.tidy(() => {
    const [states, outlook]: any = [randomTensor([3, 2, 8], 'states'), randomTensor([3, 2, 4], 'outlook')];
    const isSample = [0, 0, 1, 1, 1, 0];
    const targets = tf.tensor3d(
      isSample.flatMap((each) => [0, each, 0]),
      [3, 2, 3],
    );
    const scale = tf.scalar(0.25);
    const classLoss = (states) => tf.sum(tf.square(states));
    const bothLosses = (states) => {
      const errors = tf.sub(tf.matMul(tf.reshape(states, [6, 8]), outlookReadout(8, 4)), tf.reshape(outlook, [6, 4]));
      const summed = tf.sum(tf.mul(tf.sum(tf.square(errors), 1), isSample));
      return tf.add(classLoss(states), tf.mul(summed, OUTLOOK_WEIGHT / 2));
    };

    const lossOf = (states) => classLoss(withOutlookLoss(states, { outlook, targets, scale }));
    const { value, grad } = tf.valueAndGrad(lossOf)(states, scale);
    expect(value.dataSync()).toEqual(classLoss(states).dataSync());
    expect(largestGap(grad.dataSync(), tf.grad(bothLosses)(states, scale).dataSync())).toBeLessThan(1e-5);
  });
});
