import { InputError } from '@lobscope/market/errors';
import * as tf from '@tensorflow/tfjs-core';
import { beforeEach, expect, test, vi } from 'vitest';
import { useBackend } from '../backend.js';
import { exhaustedMemory } from '../out-of-memory.js';
import { countTraffic, describeOnWebGpu, readAll } from './agreement.fixture.js';
import type { GpuBackend } from './gpu-backend.js';
import { allocate, launchEach } from './launch.js';

const backend = () => tf.backend() as GpuBackend;
const square = async (value) => (await readAll(() => [tf.square(value)]))[0][0];

async function expectToFailOnlyThisRun(run, message) {
  const error = await run().then(
    () => expect.unreachable('It gave a result.'),
    (error) => error,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  await expect(square(3)).rejects.toBe(error);
  await useBackend('webgpu');
  expect(await square(3)).toBe(9);
  return error;
}

describeOnWebGpu('a WebGPU device', () => {
  beforeEach(() => useBackend('webgpu').then(() => {}));

  test("has its adapter's limits, and serves the next run too", async () => {
    const { device } = backend();
    const adapter = await navigator.gpu.requestAdapter();
    expect(device.limits.maxStorageBufferBindingSize).toBe(adapter!.limits.maxStorageBufferBindingSize);
    expect(device.limits.maxStorageBufferBindingSize).toBeGreaterThan(2 ** 27);
    await useBackend('webgpu');
    expect(backend().device).toBe(device);
  });

  test('computes even the smallest op itself, and refuses to be read without waiting', async () => {
    expect(await countTraffic(() => readAll(() => [tf.add(1, 2)]))).toEqual({ dispatches: 1, reads: 1 });
    expect(() => tf.tidy(() => tf.add(1, 2).dataSync())).toThrow(/await/);
  });

  test('takes uploads of any type and offset, also into buffers that earlier work has used', async () => {
    const [sum] = await readAll(() => {
      const terms = Array.from({ length: 40 }, (_, at) =>
        tf.tidy(() => {
          const [floats, integers] = [Float32Array, Int32Array].map((Type) =>
            tf.tensor(Type.of(9, at, -at).subarray(1)),
          );
          return tf.where(tf.tensor([true, false]), floats, tf.cast(integers, 'float32'));
        }),
      );
      return [tf.addN(terms)];
    });
    expect([...sum]).toEqual([780, -780]);
  });

  test('fails a run with a tensor past its limit, and names the cure', async () => {
    const length = backend().device.limits.maxStorageBufferBindingSize / 4 + 1;
    await expectToFailOnlyThisRun(() => readAll(() => [tf.sum(tf.fill([length], 1))]), /needs 1025 MB.*batch size/);
  });

  test('fails a run when an allocation fails', async () => {
    const error = await expectToFailOnlyThisRun(() => {
      // The largest buffer that SwiftShader allows no longer fits once Dawn has padded it.
      const { device } = backend();
      device.createBuffer({ size: device.limits.maxBufferSize, usage: GPUBufferUsage.STORAGE });
      return square(3);
    }, /ran out of memory.*batch size/);
    expect(exhaustedMemory(error, false)).toBe('gpu');
  });

  test('fails every read that follows work which it skipped', () =>
    expectToFailOnlyThisRun(async () => {
      const outputs = [0, 1].map(() => tf.square(2));
      launchEach({ reads: {}, writes: { broken: allocate([1]) } }, 1, 'broken[at] = missing;');
      const outcomes = await Promise.allSettled(outputs.map((output) => output.data()));
      tf.dispose(outputs);
      expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
      throw (outcomes[1] as PromiseRejectedResult).reason;
    }, /refused a computation.*missing/));

  test.each(['before', 'during'])('fails a run when it is lost %s a read', (when) =>
    expectToFailOnlyThisRun(() => {
      if (when === 'before') backend().device.destroy();
      const reading = square(3);
      backend().device.destroy();
      return reading;
    }, /device was lost/),
  );

  test('is replaced when it is lost between runs', async () => {
    backend().device.destroy();
    await useBackend('webgpu');
    expect(await square(3)).toBe(9);
  });

  test('does not hoard buffers when shapes keep changing, and frees them all when idle', async () => {
    let mostBytes = 0;
    for (let step = 0; step < 50; step++) {
      await readAll(() => [tf.square(tf.slice(allocate([2 ** 20 + step]), 0, 1))]);
      mostBytes = Math.max(mostBytes, backend().memory().numBytesAllocatedInGPU);
    }
    expect(mostBytes).toBeLessThan(25 * 2 ** 22);
    await vi.waitFor(() => expect(backend().memory().numBytesAllocatedInGPU).toBe(0), { timeout: 30_000 });
    expect(await square(3)).toBe(9);
  });
});
