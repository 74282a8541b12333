import { afterEach, expect, test, vi } from 'vitest';
import { readConfiguration } from './configuration.js';

afterEach(() => vi.unstubAllEnvs());

test('a blank setting is one that was left out, and not a zero', () => {
  vi.stubEnv('LOBSCOPE_THREADS', ' ').stubEnv('LOBSCOPE_CHECKPOINT_SECONDS', '');
  expect(readConfiguration().trainingThreads).toBeGreaterThan(0);
  expect(readConfiguration().checkpointSeconds).toBe(30);
});
