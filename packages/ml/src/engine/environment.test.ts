import { afterEach, expect, test, vi } from 'vitest';
import { gpuEnvironment } from './environment.js';
import { whyNotAutomatic } from './webgpu/adapter.js';

afterEach(() => void vi.unstubAllEnvs());

test.each([
  [undefined, 'nvidia', false],
  ['-1', 'nvidia', true],
  ['-1', 'amd', false],
])('with CUDA_VISIBLE_DEVICES at %s, is a WebGPU adapter by %s passed over? %s', (visible, vendor, isPassedOver) => {
  vi.stubEnv('CUDA_VISIBLE_DEVICES', visible);
  for (const [name, value] of Object.entries(gpuEnvironment())) vi.stubEnv(name, value);
  expect(whyNotAutomatic({ vendor, architecture: '', device: '', description: '' }) !== undefined).toBe(isPassedOver);
});
