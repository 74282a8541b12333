import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../backend.js';
import { expectFiniteDifferencesToAgree, largestGap, outputAndGradients, randomTensor } from '../gradients.fixture.js';
import { nativeBackend } from '../native.js';
import { attend } from './attention.js';
import { convolve } from './convolution.js';
import { affine } from './dense.js';
import { embedAndConvolve } from './embedded-convolution.js';
import { convolveImages } from './image-convolution.js';
import { normalizeRows } from './layer-norm.js';
import { lstm } from './lstm.js';
import { maxPool } from './max-pool.js';
import { softmax } from './softmax.js';

const lstmStart = (lanes) => ({ cell: randomTensor([lanes, 6], 'cell'), hidden: randomTensor([lanes, 6], 'hidden') });

/** Two groups, whose rows repeat at random. Token 6 never occurs. */
function tokenRows(ticks, lanes, slots) {
  const random = new Random('tokens', ticks, lanes, slots);
  const groupOf = Uint8Array.from({ length: 10 }, (_, row) => row % 2);
  const tokens = new Uint16Array(10 * slots).map(() => random.below(6));
  const rowOf = new Int32Array(ticks * lanes * 2).map((_, at) => 2 * random.below(5) + (at % 2));
  return { shape: [ticks, lanes, 2, slots], tokens, groupOf, rowOf };
}

const CASES: any[] = [
  ...[1, 4].flatMap((taps) =>
    [0.01, undefined].map((leak) => ({
      name: `a convolution of ${taps} taps with leak ${leak}`,
      op: convolve,
      shapes: [[9, 3, 5], [taps, 5, 7], [7]],
      call: (op, ...inputs) => op(...inputs, { leak }),
    })),
  ),
  {
    name: 'a convolution whose rows fill cache lines',
    op: convolve,
    shapes: [[6, 3, 16], [3, 16, 7], [7]],
    call: (op, ...inputs) => op(...inputs, { leak: 0.01 }),
  },
  {
    name: 'a convolution of data',
    op: convolve,
    shapes: [[3, 5, 7], [7]],
    call: (op, ...weights) => op(randomTensor([3, 1, 5], 'data'), ...weights, { leak: 0.01, inputsAreData: true }),
  },
  ...[
    [9, 3, 11],
    [4, 1, 1],
  ].map(([ticks, lanes, slots]) => ({
    name: `an embedded convolution on ${ticks} ticks of ${lanes} lanes and ${slots} slots`,
    op: embedAndConvolve,
    shapes: [[7, 3], [4, 2 * slots * 3, 5], [5]],
    call: (op, ...weights) => op(tokenRows(ticks, lanes, slots), ...weights, 0.01),
  })),
  { name: 'max pooling', op: maxPool, shapes: [[9, 3, 5]], call: (op, inputs) => op(inputs, 3) },
  ...[
    [12, 3],
    [1, 1],
    [3, 49],
    [1, 48],
  ].map(([ticks, lanes]) => ({
    name: `an LSTM on ${ticks} ticks of ${lanes} lanes`,
    op: lstm,
    shapes: [[ticks, lanes, 5], [11, 24], [24]],
    call: (op, ...inputs) => op(...inputs, lstmStart(lanes), () => {}),
  })),
  ...[4, 11].flatMap((outputs) =>
    [false, true].map((relu) => ({
      name: `a dense layer of ${outputs} outputs ${relu ? 'with' : 'without'} ReLU`,
      op: affine,
      shapes: [[12, 5], [5, outputs], [outputs]],
      call: (op, ...inputs) => op(...inputs, { relu }),
    })),
  ),
  {
    name: 'a dense layer on data',
    op: affine,
    shapes: [[5, 7], [7]],
    call: (op, ...weights) => op(randomTensor([3, 5], 'data'), ...weights, { inputsAreData: true }),
  },
  { name: 'layer norm', op: normalizeRows, shapes: [[6, 9], [9], [9]], call: (op, ...inputs) => op(...inputs) },
  { name: 'softmax', op: softmax, shapes: [[3, 12]], call: (op, scores) => op(scores) },
  ...['plain', 'causal', 'masked'].map((kind) => ({
    name: `${kind} attention`,
    op: attend,
    shapes: [[3 * 5, 3 * 8]],
    call: (op, projected) => {
      const mask = kind === 'masked' ? randomTensor([3, 2, 5, 5], 'mask') : undefined;
      return op(projected, { events: 5, heads: 2, isCausal: kind === 'causal', mask });
    },
  })),
  {
    name: 'a convolution of images',
    op: convolveImages,
    shapes: [
      [2, 3, 4, 3],
      [5, 3, 3, 2],
    ],
    call: (op, ...inputs) => op(...inputs),
  },
];

beforeEach(() => useBackend('cpu').then(() => {}));

describe.each(CASES)('$name', ({ op, shapes, call }) => {
  const inputs = () => shapes.map((shape, at) => randomTensor(shape, at, 0.5));
  const fused = (...tensors) => call(op, ...tensors);

  test.each(['cpu', 'wasm'] as const)(
    'has the outputs and gradients of its portable definition on %s',
    async (backend) => {
      const native = outputAndGradients(fused, inputs());
      await useBackend(backend);
      const portable = outputAndGradients((...tensors) => call(op.portable, ...tensors), inputs());
      native.forEach((values, at) => expect(largestGap(values, portable[at])).toBeLessThan(2e-5));
    },
  );

  test('agrees with finite differences', () => expectFiniteDifferencesToAgree(fused, inputs()));

  test('leaves no tensor behind in the native library', () => {
    const tensors = inputs();
    outputAndGradients(fused, tensors);
    const before = nativeBackend().binding.getNumOfTensors();
    outputAndGradients(fused, tensors);
    expect(nativeBackend().binding.getNumOfTensors()).toBe(before);
  });
});

test('max pooling gives the gradient of a tie to one tick, the earliest', () => {
  for (const op of [maxPool, maxPool.portable]) {
    const gradient = tf.grad((inputs: any) => op(inputs, 3))(tf.ones([4, 1, 1]));
    expect([...gradient.dataSync()]).toEqual([1, 1, 0, 0]);
  }
});
