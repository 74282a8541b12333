import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { expect } from 'vitest';

export function randomTensor(shape, key, scale = 1): any {
  const random = new Random(key, ...shape);
  return tf.tensor(
    Float32Array.from({ length: tf.util.sizeFromShape(shape) }, () => scale * random.normal()),
    shape,
  );
}

export function largestGap(a, b) {
  expect(a.length).toBe(b.length);
  return Array.from<number>(a).reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);
}

/** The output, then the gradient of a fixed random projection of it with respect to each input. */
export function outputAndGradients(op, inputs) {
  return tf.tidy(() => {
    const upstream = randomTensor(op(...inputs).shape, 'upstream');
    const { value, grads } = tf.valueAndGrads(op)(inputs, upstream);
    return [value, ...grads].map((tensor) => tensor.dataSync());
  });
}

/** Compares each input's gradient with central differences, at the few places where it is largest. */
export function expectFiniteDifferencesToAgree(op, inputs, { step = 1e-3, tolerance = 0.02, places = 4 } = {}) {
  const [output, ...gradients] = outputAndGradients(op, inputs);
  const upstream = tf.tidy(() => randomTensor(op(...inputs).shape, 'upstream').dataSync());
  inputs.forEach((input, which) => {
    const gradient = gradients[which];
    const projectionWith = (at, shift) => {
      const values = Float32Array.from<number>(input.dataSync());
      values[at] += shift;
      const moved = tf.tidy(() => op(...inputs.with(which, tf.tensor(values, input.shape))).dataSync());
      return moved.reduce((sum, value, index) => sum + (value - output[index]) * upstream[index], 0);
    };
    const steepest = [...gradient.keys()].sort((a, b) => Math.abs(gradient[b]) - Math.abs(gradient[a]));
    for (const at of steepest.slice(0, places)) {
      const slope = (projectionWith(at, step) - projectionWith(at, -step)) / (2 * step);
      expect(Math.abs(slope / gradient[at] - 1), `input ${which} at ${at}`).toBeLessThan(tolerance);
    }
  });
}
