import { defineConfig } from 'vitest/config';
import { backendEnvironment } from './packages/ml/src/engine/environment.js';
import { softwareAdapterEnvironment } from './test/support/chromium.js';

const WEBGPU_TESTS = ['packages/ml/src/**/webgpu/*.test.ts', 'packages/ml/src/**/webgpu.test.ts'];
const MARKET_TESTS = 'packages/market/src/**/*.test.ts';

export default defineConfig({
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  ssr: { resolve: { conditions: ['source', 'node'] } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/src/**/*.test.ts', 'prisma/*.test.ts'],
          exclude: [...WEBGPU_TESTS, MARKET_TESTS],
        },
      },
      // These load no backend and mock nothing, so they can share a process.
      { extends: true, test: { name: 'market', include: [MARKET_TESTS], isolate: false } },
      // Arm processors and CUDA take the native ops' other branches.
      {
        extends: true,
        test: {
          name: 'without-onednn',
          include: ['packages/ml/src/engine/{ops/fused,replayer}.test.ts'],
          env: { TF_ENABLE_ONEDNN_OPTS: '0' },
        },
      },
      { extends: true, test: { name: 'webgpu', include: WEBGPU_TESTS, env: softwareAdapterEnvironment() } },
      {
        extends: true,
        test: { name: 'product', include: ['test/**/*.test.ts'], globalSetup: 'test/support/global-setup.ts' },
      },
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
    maxWorkers: 2,
    env: backendEnvironment('cpu'),
  },
});
