import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { Adam } from '../adam.js';
import { useBackend } from '../backend.js';
import { randomTensor } from '../gradients.fixture.js';
import { attend } from '../ops/attention.js';
import { convolve } from '../ops/convolution.js';
import { affine } from '../ops/dense.js';
import { embedAndConvolve } from '../ops/embedded-convolution.js';
import { convolveImages } from '../ops/image-convolution.js';
import { normalizeRows } from '../ops/layer-norm.js';
import { lstm } from '../ops/lstm.js';
import { maxPool } from '../ops/max-pool.js';
import { countTraffic, describeAgainstCpu, expectAgreement, outputAndGradients, readAll } from './agreement.fixture.js';

const TOLERANCE = 1e-5;

/** Two groups, whose rows repeat at random. The last token never occurs. */
function tokenRows(ticks, lanes, slots, tokenCount) {
  const random = new Random('tokens', ticks, lanes, slots);
  const groupOf = Uint8Array.from({ length: 120 }, (_, row) => row % 2);
  const tokens = new Uint16Array(120 * slots).map(() => random.below(tokenCount - 1));
  const rowOf = new Int32Array(ticks * lanes * 2).map((_, at) => 2 * random.below(60) + (at % 2));
  return { shape: [ticks, lanes, 2, slots], tokens, groupOf, rowOf };
}

function lstmCase(ticks, lanes, channels, units, scale = 0.2) {
  const start = () => ({ cell: randomTensor([lanes, units], 'cell'), hidden: randomTensor([lanes, units], 'hidden') });
  return {
    name: `an LSTM of ${units} units on ${ticks} ticks of ${lanes} lanes`,
    shapes: [[ticks, lanes, channels], [channels + units, 4 * units], [4 * units]],
    scale,
    op: (inputs, kernel, bias, onEnd: any = () => {}) => lstm(inputs, kernel, bias, start(), onEnd),
  };
}

const embeddingCase = (ticks, lanes, slots, tokens, width) => ({
  name: `an embedded convolution on ${ticks} ticks of ${lanes} lanes and ${slots} slots`,
  shapes: [[tokens, width], [4, 2 * slots * width, 9], [9]],
  op: (table, kernel, bias) =>
    embedAndConvolve(tokenRows(ticks, lanes, slots, tokens) as any, table, kernel, bias, 0.01),
});

// Sizes cross the edges of tiles, workgroups and the parts of a weight's gradient.
const CASES: any[] = [
  lstmCase(1, 1, 5, 32),
  lstmCase(90, 3, 37, 32),
  lstmCase(7, 2, 96, 64),
  lstmCase(3, 2, 8, 100),
  lstmCase(5, 2, 128, 128, 0.1),
  embeddingCase(4, 1, 1, 7, 3),
  embeddingCase(20, 3, 5, 90, 35),
  ...[
    [1, 0.01],
    [4, 0.01],
    [5, undefined],
  ].map(([taps, leak]) => ({
    name: `a convolution of ${taps} taps with leak ${leak}`,
    shapes: [[100, 3, 11], [taps, 11, 35], [35]],
    op: (inputs, kernel, bias) => convolve(inputs, kernel, bias, { leak }),
  })),
  {
    name: 'a convolution of data',
    shapes: [[3, 5, 7], [7]],
    op: (kernel, bias) => convolve(randomTensor([3, 1, 5], 'data'), kernel, bias, { leak: 0.01, inputsAreData: true }),
  },
  ...[false, true].map((relu) => ({
    name: `a dense layer ${relu ? 'with' : 'without'} ReLU`,
    shapes: [[33, 64], [64, 3], [3]],
    op: (rows, kernel, bias) => affine(rows, kernel, bias, { relu }),
  })),
  {
    name: 'a convolution of images',
    shapes: [
      [4, 3, 4, 3],
      [5, 3, 3, 2],
    ],
    op: convolveImages,
  },
  { name: 'max pooling', shapes: [[9, 3, 5]], op: (inputs) => maxPool(inputs, 3) },
  { name: 'max pooling of ties', shapes: [[9, 3, 5]], op: (inputs) => maxPool(tf.add(tf.mul(inputs, 1e-9), 1), 3) },
  { name: 'layer norm of short rows', shapes: [[75, 5], [5], [5]], op: normalizeRows },
  { name: 'layer norm of long rows', shapes: [[3, 403], [403], [403]], op: normalizeRows },
  ...[
    ['plain', 25, 32],
    ['causal', 25, 32],
    ['masked', 5, 4],
    ['long', 50, 4],
  ].map(([kind, events, headWidth]: any) => ({
    name: `${kind} attention`,
    shapes: [[3 * events, 3 * 2 * headWidth]],
    op: (projected) => {
      const mask = kind === 'masked' ? randomTensor([3, 2, events, events], 'mask') : undefined;
      return attend(projected, { events, heads: 2, isCausal: kind === 'causal', mask });
    },
  })),
  { name: 'a sum of 20 tensors', shapes: Array(20).fill([3, 4]), op: (...terms) => tf.addN(terms) },
  {
    name: 'a split into 9 pieces',
    shapes: [[150]],
    op: (flat) => tf.concat(tf.split(flat, [1, 70, 3, 4, 5, 6, 7, 50, 4]).reverse()),
  },
];

const inputsOf = ({ shapes, scale = 0.5 }) => shapes.map((shape, at) => randomTensor(shape, at, scale));
const passesOf = (each) => () => outputAndGradients(each.op, inputsOf(each));

describeAgainstCpu(() => {
  test.each(CASES)('$name has the same output and gradients', (each) => expectAgreement(passesOf(each), TOLERANCE));

  test('an LSTM ends in the same state, even when its gates saturate', () =>
    expectAgreement(() => {
      const each = lstmCase(6, 3, 5, 32);
      const [inputs, kernel, bias] = inputsOf(each);
      let end;
      each.op(inputs, kernel, tf.mul(bias, 500), ({ cell, hidden }) => void (end = [cell, hidden].map(tf.keep)));
      return end;
    }, TOLERANCE));

  test.each([
    ['plain steps', 70, 0.01, false],
    ['clipped steps with paces', 9000, 1, true],
  ])('Adam takes the same %s', (_, size, scale, isPaced) =>
    expectAgreement(() => {
      const values = (key) => Float32Array.from({ length: size }, (_, at) => new Random(key, at).uniform());
      const adam = new Adam(values('weights'), isPaced ? { rate: values('rate'), decay: values('decay') } : undefined);
      for (let step = 0; step < 4; step++) adam.step(randomTensor([size], step, scale * 3 ** -step), 0.3);
      const weights = tf.clone(adam.weights);
      adam.dispose();
      return [weights];
    }, TOLERANCE),
  );

  test.each([1e-6, 0.3, 3])('expm1 is as exact near %d', (scale) =>
    expectAgreement(() => [tf.expm1(randomTensor([100], 'values', scale))], TOLERANCE),
  );

  test('an LSTM takes as many dispatches for 60 ticks as for 2', async () => {
    await useBackend('webgpu');
    const dispatchesFor = async (ticks) =>
      (await countTraffic(() => readAll(passesOf(lstmCase(ticks, 2, 5, 32))))).dispatches;
    const few = await dispatchesFor(2);
    expect(few).toBeLessThan(15);
    expect(await dispatchesFor(60)).toBe(few);
  });

  test("an embedding's gradients repeat to the bit", async () => {
    await useBackend('webgpu');
    const passes = passesOf(embeddingCase(60, 8, 5, 4, 8));
    expect(await readAll(passes)).toEqual(await readAll(passes));
  });

  test('work too wide for one row of workgroups is all done, once', async () => {
    await useBackend('webgpu');
    const [[smallest], [largest]] = await readAll(() => {
      const values = tf.expm1(tf.fill([2050, 2050], 1));
      return [tf.min(values), tf.max(values)];
    });
    expect(smallest).toBeCloseTo(Math.E - 1, 5);
    expect(largest).toBe(smallest);
  });
});
