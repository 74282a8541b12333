import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, expect, test } from 'vitest';
import { useBackend } from './backend.js';
import { randomTensor } from './gradients.fixture.js';
import { nativeBackend } from './native.js';
import { convolve } from './ops/convolution.js';
import { lstm } from './ops/lstm.js';
import { maxPool } from './ops/max-pool.js';
import { Replayer } from './replayer.js';

beforeEach(() => useBackend('cpu').then(() => {}));

function lossAndGradients(operands) {
  const lossOf = (...[inputs, filter, kernel]: any[]) => {
    const state = tf.zeros<tf.Rank.R2>([inputs.shape[1], 4]);
    const pooled = maxPool(convolve(inputs, filter, tf.ones([16]), { leak: 0.01 }), 2);
    return tf.sum(lstm(pooled, kernel, tf.ones([16]), { cell: state, hidden: state }, () => {}));
  };
  const { value, grads } = tf.valueAndGrads(lossOf)(operands);
  return { value, ofInputs: grads[0], ofFilter: grads[1], ofKernel: grads[2] };
}

test('replays give exactly what computing gives, for new values and each shape, and leave no tensor', () => {
  const before = nativeBackend().binding.getNumOfTensors();
  using replayer = new Replayer();
  let computed = 0;
  for (let run = 0; run < 12; run++) {
    tf.tidy(() => {
      const shapes = [
        [7, run % 2 === 0 ? 3 : 64, 5],
        [3, 5, 16],
        [20, 16],
      ];
      const operands = shapes.map((shape) => randomTensor(shape, run, 0.3));
      const outputs = replayer.run('loss', operands, () => (computed++, lossAndGradients(operands)));
      for (const [key, expected] of Object.entries(lossAndGradients(operands))) {
        expect(outputs[key].arraySync()).toEqual(expected.arraySync());
      }
    });
  }
  expect(computed).toBe(6);
  expect(nativeBackend().binding.getNumOfTensors()).toBe(before);
});

test('a computation that a replay would get wrong is refused', () => {
  const [listed, unlisted] = [tf.square([1]), tf.square([2])];
  const repeating = (compute) => () => {
    using replayer = new Replayer();
    for (let run = 0; run < 4; run++) replayer.run('sum', [listed], () => ({ sum: compute() }));
  };
  expect(repeating(() => tf.add(listed, unlisted))).toThrow('not among its inputs');
  expect(repeating(() => tf.add(listed, listed.dataSync()))).toThrow('cannot read values back');
});
