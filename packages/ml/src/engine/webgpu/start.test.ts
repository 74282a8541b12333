import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { useBackend } from '../backend.js';
import { describeAdapter, isSoftware } from './adapter.js';
import { describeOnWebGpu } from './agreement.fixture.js';

// As on a machine whose GPU has no Vulkan driver.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, existsSync: (path) => path === '/dev/dxg' || fs.existsSync(path) };
});

const START = new URL('start.ts', import.meta.url).href;

function runScript(script) {
  const args = ['--conditions=source', '--import=tsx', '--eval', script];
  return promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
}

test.each([
  ['nvidia', 'ampere', 'nvidia-geforce-rtx-3060', 'NVIDIA: 550.54', false],
  ['amd', 'rdna-2', 'amd-radeon-rx-6600', 'radv: Mesa 24.0.5', false],
  ['mesa', '', 'llvmpipe-llvm-17-0-6-256-bits-', 'llvmpipe: Mesa 24.0.5', true],
  ['microsoft', 'warp', 'microsoft-basic-render-driver', 'D3D12 driver', true],
])(
  'an adapter from %s with no fallback flag is known by its name',
  (vendor, architecture, device, description, soft) => {
    const info = { vendor, architecture, device, description, isFallbackAdapter: false };
    expect(isSoftware(info)).toBe(soft);
    expect(describeAdapter(info).includes('not a GPU')).toBe(soft);
  },
);

test('without Dawn, the error says how to get it', async () => {
  vi.resetModules();
  vi.doMock('webgpu', () => Promise.reject(new Error('no binary')));
  const { prepareWebGpu } = await import('./start.js');
  await expect(prepareWebGpu({ allowsSoftware: true })).rejects.toThrow(/did not load.*Install lobscope again/);
  vi.doUnmock('webgpu');
});

describeOnWebGpu('with only a software adapter', () => {
  test('a request gets it under its true name, and auto passes it by', async () => {
    expect((await useBackend('webgpu')).description).toMatch(/software adapter on the CPU, not a GPU.*SwiftShader/);
    const { name, skipped } = await useBackend('auto');
    expect([name, skipped.at(-1)!.reason]).toEqual(['cpu', expect.stringMatching(/only a software adapter/)]);
  });

  test('looking for a GPU loads nothing of tfjs and prints nothing', async () => {
    const { stdout, stderr } = await runScript(`import('${START}').then(async ({ prepareWebGpu }) => {
      await prepareWebGpu({ allowsSoftware: false }).catch((error) => console.log(error.message));
      console.log(Object.keys(require.cache).filter((path) => path.includes('tensorflow')).length, 'loaded');
    })`);
    expect(stdout).toMatch(/^WebGPU found .*driver.*\n0 loaded\n$/);
    expect(stderr).toBe('');
  });

  test('threads compute at once, and then let the process end', async () => {
    const inThread = `(async () => {
      const { parentPort, workerData } = require('node:worker_threads');
      (await import('tsx/esm/api')).register();
      await (await import('${START}')).prepareWebGpu({ allowsSoftware: true });
      const tf = require('@tensorflow/tfjs-core');
      await tf.setBackend('webgpu');
      let sum = 0;
      for (let turn = 0; turn < 50; turn++) sum += (await tf.square(workerData).data())[0];
      parentPort.postMessage(sum);
    })()`;
    const { stdout } = await runScript(`for (const workerData of [1, 2, 3]) {
      const options = { eval: true, workerData, execArgv: ['--conditions=source'] };
      new worker_threads.Worker(${JSON.stringify(inThread)}, options).on('message', (sum) => console.log(String(sum)));
    }`);
    expect(stdout.trim().split('\n').sort()).toEqual(['200', '450', '50']);
  });
});
