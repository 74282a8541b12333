import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { A100, fakeMachine, K80, REAL_PREFIX, T4 } from '../support/fake-nvidia.js';
import { scratchFolder } from '../support/scratch.js';

const BINDING = 'packages/ml/node_modules/@tensorflow/tfjs-node-gpu/binding';

/** The launcher in a checkout and cache of its own, so that the real binding is left alone. */
function launcherOn(description: object) {
  const machine = fakeMachine(description);
  const root = scratchFolder();
  for (const path of ['bin', BINDING])
    cpSync(join(import.meta.dirname, '../..', path), join(root, path), { recursive: true });
  mkdirSync(join(root, 'node_modules/.cache/lobscope'), { recursive: true });
  function evaluate(expression: string, env = {}) {
    const script = `
      import { surveyGpus } from './bin/launcher/nvidia.mjs';
      import { findRuntime } from './bin/launcher/runtime.mjs';
      import { prepareTensorFlow } from './bin/launcher/tensorflow.mjs';
      console.log(JSON.stringify(await ${expression}));`;
    const own = { LOBSCOPE_CACHE: join(root, 'cache'), LOBSCOPE_RUNTIME: '' };
    const options = { cwd: root, env: { ...process.env, ...machine.env, ...own, ...env }, encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], options);
    if (!stdout) throw new Error(stderr);
    return { ...JSON.parse(stdout), stderr };
  }
  return { ...machine, evaluate };
}

const twoGpus = launcherOn({ gpus: [A100, T4] });

test.each([
  [undefined, [A100, T4]],
  ['1', [T4]],
  ['1,0', [T4, A100]],
  ['GPU-aa', [A100]],
  ['0,7,1', [A100]],
  ['GPU-', []],
  ['-1', []],
  ['', []],
])('CUDA_VISIBLE_DEVICES=%s shows the GPUs that CUDA would', (visible, shown) => {
  const { gpus } = twoGpus.evaluate('surveyGpus()', { CUDA_VISIBLE_DEVICES: visible });
  expect(gpus).toEqual(shown.map((gpu) => ({ uuid: gpu.uuid, name: gpu.name, memoryMiB: gpu['memory.total'] })));
});

test('hidden GPUs get the CPU build by name, and no warning', () => {
  const launcher = launcherOn({ gpus: [A100] });
  const { stderr } = launcher.evaluate('findRuntime(false)', { CUDA_VISIBLE_DEVICES: '-1' });
  expect(launcher.installs()).toEqual([expect.stringMatching(/-c conda-forge nodejs=24 libtensorflow=[\d.]+=cpu\*$/)]);
  expect(stderr).not.toContain('Going on');
});

test.each([
  [{ gpus: [A100], driver: '470.256.02' }, /driver is 470.256.02.*525 or later/],
  [{ gpus: [K80] }, /Tesla K80 is too old/],
  [{ smiError: 'Failed to initialize NVML: Driver/library version mismatch' }, /version mismatch.*reboot/],
])('%j gets the CPU build, is told why once, and gets CUDA once it is cured', (machine, reason) => {
  const launcher = launcherOn(machine);
  expect(launcher.evaluate('findRuntime(false)').stderr).toMatch(reason);
  expect(launcher.evaluate('findRuntime(false)').stderr).toBe('');
  expect(launcher.installs()).toEqual([expect.stringContaining('=cpu*')]);
  launcher.become({ gpus: [A100], driver: '525.60.13', smiError: undefined });
  expect(launcher.evaluate('findRuntime(false)').condaPrefix).toMatch(/cache\/cuda-/);
});

test('a failed CUDA install is tried again only by the doctor', () => {
  const launcher = launcherOn({ gpus: [A100], cudaBuild: 'missing' });
  const fallen = {
    condaPrefix: expect.stringMatching(/cache\/runtime-/),
    cudaProblem: expect.stringMatching(/network/),
  };
  expect(launcher.evaluate('findRuntime(false)')).toMatchObject({
    ...fallen,
    stderr: expect.stringMatching(/Going on/),
  });
  launcher.become({ cudaBuild: 'works' });
  expect(launcher.evaluate('findRuntime(false)')).toMatchObject({ ...fallen, stderr: '' });
  expect(launcher.installs()).toHaveLength(2);

  const { condaPrefix, cudaProblem, env } = launcher.evaluate('findRuntime(true)');
  expect([condaPrefix, cudaProblem]).toEqual([expect.stringMatching(/cache\/cuda-/), null]);
  expect(launcher.installs()[2]).toMatch(/=cuda12\* .*cudnn=9.*libcublas.*cuda-nvcc-tools/);
  expect(env.XLA_FLAGS).toContain(condaPrefix);
  expect(launcher.evaluate('findRuntime(false)', { CUDA_VISIBLE_DEVICES: '' }).condaPrefix).toBe(condaPrefix);
});

describe.skipIf(!REAL_PREFIX)('the binding (needs the conda-forge runtime)', () => {
  test.each([
    ['works', /cache\/cuda-/, null],
    ['broken', /cache\/runtime-/, expect.stringContaining('CUDA build could not be set up')],
  ])('is built once where the CUDA build is one that %s', (cudaBuild, prefix, cudaProblem) => {
    const launcher = launcherOn({ gpus: [A100], cudaBuild });
    const prepare = () => launcher.evaluate('prepareTensorFlow(await findRuntime(false), false)');
    const prepared = { runtime: { condaPrefix: expect.stringMatching(prefix), cudaProblem }, tensorFlowProblem: null };
    expect(prepare()).toMatchObject(prepared);
    expect(prepare()).toMatchObject({ ...prepared, stderr: '' });
  });
});
