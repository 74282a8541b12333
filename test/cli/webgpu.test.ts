import { expect, onTestFinished, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { softwareAdapterEnvironment } from '../support/chromium.js';
import { startServer } from '../support/server.js';

const env = softwareAdapterEnvironment();

test.skipIf(!env)('runs train on WebGPU when asked, and a software adapter is never taken for a GPU', async () => {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  await server.cli(['import', await writeBooks('WALK', { seed: 1, days: 1, ticksPerDay: 900, levels: 1 })]);
  const spec = { stocks: ['WALK'], epochs: 1, stretchLength: 600, stepTicks: 300, mirror: false };

  const [asked] = (await server.run(spec, '--backend', 'webgpu')).json.runs;
  expect(asked).toMatchObject({ status: 'finished', backend: 'webgpu' });
  expect(asked.device).toMatch(/software adapter on the CPU, not a GPU/);
  const [automatic] = (await server.run(spec)).json.runs;
  expect(automatic).toMatchObject({ status: 'finished', backend: 'cpu', test: { samples: asked.test.samples } });
  expect(asked.test.f1).toBeCloseTo(automatic.test.f1, 1);
});
