import { InputError } from '@lobscope/market/errors';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { useBackend } from './backend.js';

test('auto takes the native library, says what it skipped, and can be asked again', async () => {
  const choice = await useBackend('auto');
  expect(choice.name).toBe('cpu');
  expect(choice.description).toMatch(/^TensorFlow \d+\.\d+/);
  expect(choice.skipped.map(({ name }) => name)).toEqual(['cuda', 'webgpu']);
  expect(tf.getBackend()).toBe('tensorflow');
  expect(await useBackend('auto')).toEqual(choice);
});

test.each([
  ['cuda', /no NVIDIA GPU.*lobscope doctor/],
  ['webgpu', /found no GPU.*driver/],
] as const)('a request for %s that cannot be met is refused', async (request, message) => {
  await expect(useBackend(request)).rejects.toThrow(InputError);
  await expect(useBackend(request)).rejects.toThrow(message);
});

test('without the native library, auto falls to WebAssembly and cpu is refused', async () => {
  vi.resetModules();
  vi.doMock('@tensorflow/tfjs-node-gpu', () => Promise.reject(new Error('no binding')));
  const { useBackend } = await import('./backend.js');
  expect((await useBackend('auto')).name).toBe('wasm');
  expect(tf.getBackend()).toBe('wasm');
  await expect(useBackend('cpu')).rejects.toThrow(/did not load.*lobscope doctor/);
});
