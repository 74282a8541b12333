import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { Adam } from '../../engine/adam.js';
import { useBackend } from '../../engine/backend.js';
import {
  expectFiniteDifferencesToAgree,
  largestGap,
  outputAndGradients,
  randomTensor,
} from '../../engine/gradients.fixture.js';
import { nativeBackend } from '../../engine/native.js';
import { ParameterLayout } from '../../engine/parameters.js';
import { ENCODER_SIZES } from './encoder.js';
import { AUTOENCODERS, loadArchitecture } from './registry.js';

beforeEach(() => useBackend('cpu').then(() => {}));

const SMALL = { events: 25, columns: 5, size: 'small' };

async function build(name, shape = {}, part = 'autoencoder'): Promise<any> {
  const layout = new ParameterLayout();
  const architecture: any = await loadArchitecture(name);
  const model = architecture[part](layout, ...(part === 'trunk' ? ['book'] : []), { ...SMALL, ...shape });
  return { layout, model, initialWeights: () => layout.split(tf.tensor1d(layout.initialValues(1))) };
}

/** Waves of two strengths for each window, which a narrow latent can hold. */
function waves(count) {
  const shapes = Array.from({ length: 2 * 125 }, (_, at) =>
    Math.sin(Math.floor(at / 5) / (at < 125 ? 2 : 3) + (at % 5)),
  );
  return tf.reshape(tf.matMul(randomTensor([count, 2], 'strengths'), tf.tensor2d(shapes, [2, 125])), [count, 25, 5]);
}

async function train(name, steps) {
  const { layout, model } = await build(name);
  const adam = new Adam(layout.initialValues(1));
  const losses = Array.from({ length: steps }, () =>
    tf.tidy(() => {
      const windows = waves(16);
      const { value, grads } = tf.valueAndGrads((...weights) =>
        tf.mean(tf.squaredDifference(model.reconstruct(windows, { weights }).rebuilt, windows)),
      )(layout.split(adam.weights));
      adam.step(layout.join(grads), 2e-3);
      return value.dataSync()[0];
    }),
  );
  adam.dispose();
  return losses;
}

describe.each(AUTOENCODERS)('$title', ({ name }) => {
  test.each(ENCODER_SIZES)('in the %s size, a window has one latent whatever its batch mates', async (size) => {
    const { model, initialWeights } = await build(name, { size });
    tf.tidy(() => {
      const [weights, windows] = [initialWeights(), randomTensor([3, 25, 5], 'windows')];
      const { latents, rebuilt } = model.reconstruct(windows, { weights });
      expect([latents.shape, rebuilt.shape]).toEqual([
        [3, model.latentWidth],
        [3, 25, 5],
      ]);
      expect(model.encode(windows, { weights }).dataSync()).toEqual(latents.dataSync());

      const alone = model.reconstruct(tf.slice(windows, 1, 1), { weights });
      expect(largestGap(alone.latents.dataSync(), tf.slice(latents, 1, 1).dataSync())).toBeLessThan(1e-4);
      expect(largestGap(alone.rebuilt.dataSync(), tf.slice(rebuilt, 1, 1).dataSync())).toBeLessThan(1e-4);
      expect(largestGap(alone.latents.dataSync(), tf.slice(latents, 0, 1).dataSync())).toBeGreaterThan(1e-3);
    });
  });

  test.each([2, 8, 70])('takes windows of %i events', async (events) => {
    const { model, initialWeights } = await build(name, { events });
    const windows = randomTensor([2, events, 5], 'windows');
    const results = outputAndGradients(
      (...weights) => model.reconstruct(windows, { weights }).rebuilt,
      initialWeights(),
    );
    expect(results[0].length).toBe(windows.size);
    expect(results.every((values) => values.every(Number.isFinite))).toBe(true);
  });

  test('gradients agree with finite differences', async () => {
    const { layout, model, initialWeights } = await build(name);
    const windows = randomTensor([1, 25, 5], 'windows');
    const projection = randomTensor([1, 25, 5], 'projection');
    const score = (...weights) => tf.sum(tf.mul(model.reconstruct(windows, { weights }).rebuilt, projection));
    // Among CNN2's thousands of PReLUs, any step crosses a kink. A slope near 1 makes those slight.
    const weights = initialWeights().map((each, at) =>
      layout.parameters[at].name.endsWith('.slope') ? tf.fill([1], 0.95) : each,
    );
    const unit = (tensor) => tf.div(tensor, tf.maximum(tf.norm(tensor), 1e-9));
    // One direction for each parameter, since single weights have slopes that drown in rounding, and some have none.
    tf.grads(score)(weights).forEach((gradient, at) =>
      tf.tidy(() => {
        const direction = tf.add(unit(gradient), tf.mul(unit(randomTensor(gradient.shape, at)), 0.5));
        const scoreAt = (step) =>
          score(...weights.with(at, tf.add(weights[at], tf.mul(direction, step)))).dataSync()[0];
        const slope = (scoreAt(2e-4) - scoreAt(-2e-4)) / 4e-4;
        const expected = tf.sum(tf.mul(gradient, direction)).dataSync()[0];
        expect(Math.abs(slope - expected), layout.parameters[at].name).toBeLessThan(0.03 * Math.abs(expected) + 0.03);
      }),
    );
  });

  test('training lowers the loss and leaves no tensor', async () => {
    await train(name, 1);
    const counts = () => [tf.memory().numTensors, nativeBackend().binding.getNumOfTensors()];
    const before = counts();
    const losses = await train(name, 60);
    expect(losses.at(-1)).toBeLessThan(0.5 * losses[0]);
    expect(counts()).toEqual(before);
  });

  test('takes the same steps on WebAssembly', async () => {
    const native = await train(name, 3);
    await useBackend('wasm');
    const portable = await train(name, 3);
    expect(largestGap(native, portable)).toBeLessThan(1e-3);
  });

  test.each(ENCODER_SIZES)('the %s trunk keeps a row for each event', async (size) => {
    const { model, initialWeights } = await build(name, { size }, 'trunk');
    tf.tidy(() => {
      const rows = model.apply(randomTensor([2, 25, 5], 'windows'), { weights: initialWeights() });
      expect(rows.shape).toEqual([2, 25, model.width]);
    });
  });

  test('the trunk passes a gradient to its inputs, on both backends', async () => {
    const { model, initialWeights } = await build(name, {}, 'trunk');
    const apply = (windows) => model.apply(windows, { weights: initialWeights() });
    const inputs = () => [randomTensor([2, 25, 5], 'windows')];
    expectFiniteDifferencesToAgree(apply, inputs(), { tolerance: 0.05, places: 2 });
    const [, native] = outputAndGradients(apply, inputs());
    await useBackend('wasm');
    expect(largestGap(native, outputAndGradients(apply, inputs())[1])).toBeLessThan(1e-3);
  });
});

test('JFDS has the published 3,190,542 parameters, less those that cannot change its output', async () => {
  const { layout } = await build('jfds', { size: 'published', columns: 14 });
  const queriesAndKeysForOneToken = 6 * 2 * (128 * 128 + 128);
  expect(layout.size + queriesAndKeysForOneToken).toBe(3_190_542);
});

test('JFDS rebuilds an event from the latent and earlier events alone', async () => {
  const { layout, model, initialWeights } = await build('jfds');
  const blind = layout.parameters.findIndex(({ name }) => name === 'latent.kernel');
  const weights = initialWeights().map((each, at) => (at === blind ? tf.zerosLike(each) : each));
  const values = randomTensor([125], 'window').dataSync();
  const [original, changed] = [values, values.with(10 * 5, 3)].map((each) =>
    model.reconstruct(tf.tensor(each, [1, 25, 5]), { weights }).rebuilt.dataSync(),
  );
  expect(Math.floor(original.findIndex((value, at) => Math.abs(value - changed[at]) > 1e-6) / 5)).toBe(11);
});

test('dropout acts in training passes alone, and repeats with its seed', async () => {
  const { model, initialWeights } = await build('jfds', { size: 'published' });
  const [weights, windows] = [initialWeights(), randomTensor([2, 25, 5], 'windows')];
  const latents = (random?) => model.encode(windows, { weights, random }).dataSync();
  expect(latents(new Random(1))).toEqual(latents(new Random(1)));
  expect(latents(new Random(1))).not.toEqual(latents(new Random(2)));
  expect(latents(new Random(1))).not.toEqual(latents());
  expect(latents()).toEqual(latents());
});
