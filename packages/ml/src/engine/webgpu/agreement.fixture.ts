import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, vi } from 'vitest';
import { Adam } from '../adam.js';
import { useBackend } from '../backend.js';
import { largestGap, randomTensor } from '../gradients.fixture.js';
import * as adapter from './adapter.js';

/** Tests run on the software adapter that comes with Chromium, and are skipped where there is none. */
export const describeOnWebGpu = describe.skipIf(!process.env.VK_ICD_FILENAMES?.includes('swiftshader'));

/** The device has only the standard's limits, so that what passes here also fits the least of GPUs. */
export function describeAgainstCpu(defineTests: () => void) {
  describeOnWebGpu('on WebGPU, against the CPU', () => {
    beforeAll(() => void vi.spyOn(adapter, 'openDevice').mockImplementation((found) => found.requestDevice()));
    defineTests();
  });
}

export const MODEL_TOLERANCE = 1e-4;
/** Adam turns a gradient's rounding into a whole step wherever the gradient is near zero, so runs drift apart. */
export const FIT_TOLERANCE = 1e-3;

export async function readAll(compute): Promise<Float32Array[]> {
  const tensors: tf.Tensor[] = tf.tidy(compute);
  try {
    return await Promise.all(tensors.map((tensor) => tensor.data<'float32'>()));
  } finally {
    tf.dispose(tensors);
  }
}

/** The output, then the gradient of a fixed random projection of it with respect to each input. */
export function outputAndGradients(op, inputs) {
  let output;
  const gradients = tf.grads((...tensors) => {
    output = tf.keep(op(...tensors));
    return tf.sum(tf.mul(output, randomTensor(output.shape, 'upstream')));
  })(inputs);
  const copy = tf.clone(output);
  output.dispose();
  return [copy, ...gradients];
}

export async function onCpuAndWebGpu<T>(compute: (backend) => Promise<T>): Promise<[T, T]> {
  await useBackend('cpu');
  const onCpu = await compute('cpu');
  await useBackend('webgpu');
  const before = tf.memory().numTensors;
  const onWebGpu = await compute('webgpu');
  expect([tf.getBackend(), tf.memory().numTensors]).toEqual(['webgpu', before]);
  return [onCpu, onWebGpu];
}

const sizeOf = (values) => largestGap(values, new Float32Array(values.length));

/** The tolerance is a share of the largest of the expected values. */
export function expectClose(actual, expected, tolerance, label = '', leastScale = 0) {
  const scale = Math.max(leastScale, sizeOf(expected));
  expect(scale, label).toBeGreaterThan(0);
  expect(largestGap(actual, expected) / scale, label).toBeLessThan(tolerance);
}

export async function expectAgreement(compute, tolerance) {
  const [expected, actual] = await onCpuAndWebGpu(() => readAll(compute));
  expected.forEach((values, at) => expectClose(actual[at], values, tolerance, `result ${at}`));
}

/** Gives a run its hooks, and adds its curve to its result. */
export async function withCurve(run) {
  const points: any[] = [];
  const onProgress = ({ point }) => void (point && points.push(point));
  return { ...(await run({ signal: new AbortController().signal, onProgress })), points };
}

export function expectSameCurves(actual, expected) {
  for (const key of ['trainLoss', 'validationLoss']) {
    const curveOf = ({ points }) => points.map((point) => point[key]);
    expectClose(curveOf(actual), curveOf(expected), FIT_TOLERANCE, key);
  }
}

/** What `work` asks of the device, counted at WebGPU's own interface. */
export async function countTraffic(work) {
  const spies = {
    dispatches: vi.spyOn(GPUComputePassEncoder.prototype, 'dispatchWorkgroups'),
    reads: vi.spyOn(GPUBuffer.prototype, 'mapAsync'),
  };
  try {
    await work();
    return { dispatches: spies.dispatches.mock.calls.length, reads: spies.reads.mock.calls.length };
  } finally {
    for (const spy of Object.values(spies)) spy.mockRestore();
  }
}

/** For each of the optimizer's steps, how many reads came since the one before. The clock is that of a fast GPU. */
export async function readsBeforeEachStep<T>(work: () => Promise<T>): Promise<[T, number[]]> {
  let nowMs = performance.now();
  const spies = {
    clock: vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 1e-3)),
    reads: vi.spyOn(GPUBuffer.prototype, 'mapAsync'),
    steps: vi.spyOn(Adam.prototype, 'step'),
  };
  try {
    const result = await work();
    const [reads, steps] = [spies.reads, spies.steps].map((spy) => spy.mock.invocationCallOrder);
    const between = (step, at) => reads.filter((read) => read < step && read > (steps[at - 1] ?? 0)).length;
    return [result, steps.map(between)];
  } finally {
    for (const spy of Object.values(spies)) spy.mockRestore();
  }
}

/** Each parameter's gradient is judged by its own size, unless that is no more than the others' rounding. */
export function expectSameGradients(actual, expected, layout) {
  const floor = 1e-2 * Math.max(...expected.map(sizeOf));
  layout.parameters.forEach(({ name }, at) => expectClose(actual[at], expected[at], MODEL_TOLERANCE, name, floor));
}
