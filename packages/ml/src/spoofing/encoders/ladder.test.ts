import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { largestGap, outputAndGradients, randomTensor } from '../../engine/gradients.fixture.js';
import { ParameterLayout } from '../../engine/parameters.js';
import { ENCODER_SIZES } from './encoder.js';
import { ladderAutoencoder } from './ladder.js';

beforeEach(() => useBackend('cpu').then(() => {}));

function build(size, levels) {
  const layout = new ParameterLayout();
  const model = ladderAutoencoder(layout, { events: 25, columns: 6 * levels, size }, 8);
  return { ...model, initialWeights: () => layout.split(tf.tensor1d(layout.initialValues(1))) };
}

const mirrored = (windows): any => tf.concat(tf.split(windows, 2, 2).toReversed(), 2);

test.each(ENCODER_SIZES)('in the %s size, swapping the sides of a book swaps the halves of its outputs', (size) => {
  for (const levels of [1, 5]) {
    const { embed, rebuild, initialWeights } = build(size, levels);
    const [pass, books] = [{ weights: initialWeights() }, randomTensor([2, 25, 6 * levels], 'books') as any];
    for (const [layer, inputs] of [
      [embed, books],
      [rebuild, embed(books, pass)],
    ] as any) {
      const [plain, ofMirrored] = [inputs, mirrored(inputs)].map((each) => layer(each, pass));
      expect(largestGap(mirrored(plain).dataSync(), ofMirrored.dataSync())).toBeLessThan(1e-5);
      expect(largestGap(plain.dataSync(), ofMirrored.dataSync())).toBeGreaterThan(0.01);
    }
  }
});

test('has the same outputs and gradients on WebAssembly', async () => {
  const { embed, rebuild, initialWeights } = build('small', 3);
  const results = () => {
    const books = randomTensor([2, 25, 18], 'books') as any;
    return outputAndGradients((...weights) => rebuild(embed(books, { weights }), { weights }), initialWeights());
  };
  const native = results();
  await useBackend('wasm');
  results().forEach((values, at) => expect(largestGap(values, native[at])).toBeLessThan(1e-3));
});
