import { defineConfig } from 'vitest/config';
import { backendEnvironment } from './packages/ml/src/engine/environment.js';

export default defineConfig({
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  ssr: { resolve: { conditions: ['source', 'node'] } },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['{packages,apps}/*/src/**/*.test.ts', 'prisma/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'product', include: ['test/**/*.test.ts'], globalSetup: 'test/support/global-setup.ts' },
      },
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    env: backendEnvironment('cpu'),
  },
});
