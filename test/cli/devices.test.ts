import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { A100, fakeMachine, T4 } from '../support/fake-nvidia.js';
import { childrenOf } from '../support/processes.js';
import { scratchFolder } from '../support/scratch.js';
import { runCli, startServer } from '../support/server.js';
import { QUICK_SPOOFING } from '../support/spoofing.js';

const PROCESSOR = cpus()[0].model.trim();

test('the doctor lists GPUs that TensorFlow cannot use, and does not count them', async () => {
  const launcher = { condaPrefix: '/cache/runtime', isCudaBuild: false, cudaProblem: 'The install failed.' };
  const { json } = await runCli(['doctor', '--json'], {
    ...fakeMachine({ gpus: [A100] }).env,
    LOBSCOPE_HOME: scratchFolder(),
    LOBSCOPE_LAUNCHER_REPORT: JSON.stringify(launcher),
  });
  expect(json).toMatchObject({
    backend: 'cpu',
    gpu: false,
    nvidiaGpus: [{ name: A100.name, runsAtOnce: 0, problem: expect.stringContaining('found no NVIDIA GPU') }],
    cudaProblem: launcher.cudaProblem,
    advice: expect.stringMatching(/The install failed.*retries/),
  });
});

test('where no listed GPU works, a server warms the CPU, runs record it, and cuda is refused', async () => {
  const server = await startServer({ env: { ...fakeMachine({ gpus: [A100, T4] }).env, LOBSCOPE_WARM_UP: 'true' } });
  onTestFinished(async () => void (await server.stop()));
  await expect.poll(server.log, { timeout: 60_000 }).toMatch(/(Not training on the (NVIDIA A100|Tesla T4)[^]*){2}/);
  await expect.poll(() => childrenOf(server.pid), { timeout: 60_000 }).toHaveLength(1);
  const warmed = childrenOf(server.pid);

  await server.cli(['simulate', '--stocks', '1', '--days', '2', '--ticks-per-day', '3000']);
  for (const spec of [{ epochs: 1 }, { ...QUICK_SPOOFING, modes: ['proposed'], detectors: ['oc-svm'] }]) {
    const { json } = await server.run({ ...spec, stocks: ['SIM1-01'] });
    expect(json.runs).toMatchObject([{ backend: 'cpu', device: expect.stringContaining(PROCESSOR) }]);
  }
  expect(childrenOf(server.pid)).toEqual(warmed);
  if (existsSync('/proc/self/maps')) {
    const hasTensorFlow = (pid) => readFileSync(`/proc/${pid}/maps`, 'utf8').includes('libtensorflow');
    expect([server.pid, ...warmed].map(hasTensorFlow)).toEqual([false, true]);
  }

  const refused = await server.run({ stocks: ['SIM1-01'] }, '--backend', 'cuda');
  expect(refused.json.runs).toMatchObject([{ status: 'failed', backend: null, device: null }]);
  expect(refused.stderr).toMatch(/no NVIDIA GPU.*lobscope doctor/);
});
