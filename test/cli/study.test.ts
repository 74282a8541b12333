import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;

let server: TestServer;
let path: string;
beforeAll(async () => {
  server = await startServer();
  path = await writeBooks('WALK', { seed: 1, days: 9, ticksPerDay: 500, levels: 2, moveChance: 0.2 });
  await server.cli(['import', path]);
  return () => server.stop();
});

test('both labels and the momentum rule agree with the NumPy reference', async () => {
  const labels = ['smoothed', 'forward'];
  const launched = await Promise.all(
    labels.map((label) => server.run({ stocks: ['WALK'], label, horizons: [7, 130], epochs: 1 })),
  );
  const script = join(import.meta.dirname, '../../bench/peers/reference.py');
  expect(launched[0].json.runs).toHaveLength(2);
  for (const [at, { horizon, split }] of launched[0].json.runs.entries()) {
    const args = [script, path, '--horizon', String(horizon), '--from', split.test.firstDay];
    const reference = JSON.parse(execFileSync(process.env.LOBSCOPE_PYTHON!, args, { encoding: 'utf8' }));
    for (const [place, label] of labels.entries()) {
      const run = launched[place].json.runs[at];
      const { confusion, ...scores } = reference[label].momentum;
      expect(run.test.samples).toBe(reference.samples);
      expect(run.baselines.momentum.confusion).toEqual(confusion);
      for (const name of Object.keys(scores)) expect(run.baselines.momentum[name]).toBeCloseTo(scores[name], 12);
    }
  }
});

test('a run trains on the backend that it asks for, or fails with the reason', async () => {
  const spec = { stocks: ['WALK'], epochs: 1 };
  expect((await server.run(spec, '--backend', 'wasm')).json.runs).toMatchObject([
    { status: 'finished', backend: 'wasm' },
  ]);
  const missing = await server.run(spec, '--backend', 'webgpu');
  expect(missing.code).toBe(1);
  expect(missing.stderr).toContain('WebGPU');
});

test.skipIf(!DATA)('real books go from a file to a scored run (needs LOBSCOPE_TEST_DATA)', async () => {
  const { ticks, unusableTicks, days, horizon20 } = JSON.parse(
    readFileSync(join(DATA!, 'ashare/expected.json'), 'utf8'),
  ).CN7;
  const imported = await server.cli(['import', join(DATA!, 'ashare/CN7.csv.gz'), '--json']);
  expect(imported.json.stocks).toMatchObject([{ symbol: 'CN7', ticks, unusableTicks, days, levels: 5, tick: 0.01 }]);

  const [run] = (await server.run({ stocks: ['CN7'], label: 'forward', epochs: 1 })).json.runs;
  for (const [part, samples] of Object.entries(horizon20.samples)) expect(run.split[part].samples).toBe(samples);
  expect(run.baselines.momentum.confusion).toEqual(horizon20.forward.momentumTestConfusion);
  expect(run.test.f1).toBeGreaterThan(run.baselines.momentum.f1);
});
