import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { useBackend } from './backend.js';
import { rawOp } from './native.js';
import { exhaustedMemory } from './out-of-memory.js';

test("the native library's own report of exhausted memory is recognised, and its other errors are not", async () => {
  // oneDNN's allocator would wait ten seconds for memory to come free before it failed.
  vi.stubEnv('TF_ENABLE_ONEDNN_OPTS', '0');
  await useBackend('cpu');
  const failureOf = (work) => Promise.try(work).catch((error) => error);
  const petabyte = await failureOf(() => tf.tile(tf.ones([1, 1]), [2 ** 24, 2 ** 24]));
  expect([exhaustedMemory(petabyte, false), exhaustedMemory(petabyte, true)]).toEqual(['host', 'host']);
  const mismatch = await failureOf(() => rawOp('MatMul', [tf.ones([2, 3]), tf.ones([2, 3])]));
  expect(mismatch.message).toContain('Invalid TF_Status');
  expect(exhaustedMemory(mismatch, true)).toBeUndefined();
});

test.each([
  '8\nMessage: OOM when allocating tensor with shape[9] and type float on /job:localhost/device:GPU:0 by allocator GPU_0_bfc',
  '8\nMessage: failed to allocate memory',
  '13\nMessage: Dst tensor is not initialized.',
  '13\nMessage: CUBLAS_STATUS_ALLOC_FAILED',
])('status %j means a full GPU', (text) => {
  expect(exhaustedMemory(new Error(`Invalid TF_Status: ${text}`), true)).toBe('gpu');
});
