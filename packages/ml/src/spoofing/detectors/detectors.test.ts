import { InputError } from '@lobscope/market/errors';
import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { plantedAuroc, plantOutliers } from './comparison.fixture.js';
import { DETECTORS } from './registry.js';
import { pickRows } from './rows.js';

const SHAPE = { fittedRows: 1300, scoredRows: 1100, width: 16, clusters: 2, noise: 0.2, outlierFactor: 4 };
const { fitted, scored } = plantOutliers(SHAPE);
const OPTIONS = { nu: 0.3, seed: 1, signal: new AbortController().signal };

function largestGap(left, right) {
  return Math.max(...left.map((value, at) => Math.abs(value - right[at]))) / Math.max(...left.map(Math.abs));
}

beforeEach(() => useBackend('cpu').then(() => {}));

describe.each(DETECTORS)('$name', async (entry) => {
  const { detector } = await entry.load();

  test('ranks outliers first, from a repeatable state of shaped floats, and frees its tensors', async () => {
    const tensorsBefore = tf.memory().numTensors;
    const state = await detector.fit(fitted, OPTIONS);
    expect(plantedAuroc(await detector.score(state, scored))).toBeGreaterThan(0.97);
    expect(await detector.fit(fitted, OPTIONS)).toEqual(state);
    for (const { shape, values } of Object.values(state)) {
      expect(values).toBeInstanceOf(Float32Array);
      expect(values.length).toBe(tf.util.sizeFromShape(shape));
    }
    expect(tf.memory().numTensors).toBe(tensorsBefore);
  });

  test('scores a row alike in any company, and on WebAssembly', async () => {
    const state = await detector.fit(fitted, OPTIONS);
    const scores = await detector.score(state, scored);
    const rows = [1099, 0, 1024];
    const alone = await detector.score(state, pickRows(scored, rows));
    expect(
      largestGap(
        alone,
        rows.map((row) => scores[row]),
      ),
    ).toBeLessThan(1e-4);
    expect(await detector.score(state, pickRows(scored, []))).toHaveLength(0);
    await useBackend('wasm');
    expect(largestGap(scores, await detector.score(state, scored))).toBeLessThan(1e-4);
    expect(largestGap(scores, await detector.score(await detector.fit(fitted, OPTIONS), scored))).toBeLessThan(0.02);
  });

  test.each(['cpu', 'wasm'] as const)('tells rows apart in a very tight cluster on %s', async (backend) => {
    await useBackend(backend);
    const tight = plantOutliers({ ...SHAPE, clusters: 1, noise: 1e-4 });
    const state = await detector.fit(tight.fitted, OPTIONS);
    expect(plantedAuroc(await detector.score(state, tight.scored))).toBeGreaterThan(0.97);
  });

  test.each([
    ['one row', pickRows(fitted, [0])],
    ['equal rows', pickRows(fitted, new Array(700).fill(0))],
    [
      'three rows, repeated',
      pickRows(
        fitted,
        Array.from({ length: 700 }, (_, row) => row % 3),
      ),
    ],
    ['all zeros', { values: new Float32Array(160), width: 16 }],
  ])('gives finite scores after fitting %s', async (_, latents) => {
    for (const nu of [0.01, 0.5, 1]) {
      const scores = await detector.score(await detector.fit(latents, { ...OPTIONS, nu }), scored);
      expect(scores.filter(Number.isFinite)).toHaveLength(SHAPE.scoredRows);
    }
  });

  test('refuses to fit no rows, or values that are not finite', async () => {
    await expect(detector.fit(pickRows(fitted, []), OPTIONS)).rejects.toThrow(InputError);
    for (const bad of [NaN, Infinity]) {
      await expect(detector.fit({ ...fitted, values: fitted.values.with(77, bad) }, OPTIONS)).rejects.toThrow(/finite/);
    }
  });

  test('stops when it is cancelled, and frees its tensors', async () => {
    const tensorsBefore = tf.memory().numTensors;
    const controller = new AbortController();
    setImmediate(() => controller.abort(new Error('cancelled')));
    await expect(detector.fit(fitted, { ...OPTIONS, signal: controller.signal })).rejects.toThrow('cancelled');
    expect(tf.memory().numTensors).toBe(tensorsBefore);
  });
});
