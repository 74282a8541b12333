import { expect, test } from 'vitest';
import { useBackend } from './backend.js';
import { hasOneDnn } from './onednn.js';

// The probe hides any fault in the kernels' attributes, which would otherwise show only as slowness.
test('oneDNN is in use on x64 processors, and only there', async () => {
  await useBackend('cpu');
  expect(hasOneDnn()).toBe(process.arch === 'x64');
});
