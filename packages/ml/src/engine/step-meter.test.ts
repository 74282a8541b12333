import * as tf from '@tensorflow/tfjs-core';
import { afterEach, expect, test, vi } from 'vitest';
import { useBackend } from './backend.js';
import { StepMeter } from './step-meter.js';

afterEach(() => vi.restoreAllMocks());

test.each([
  [1, 32],
  [100, 2],
  [400, 1],
])('steps of %i ms are read at most %i at a time, and use the time limit without passing it', async (stepMs, most) => {
  await useBackend('cpu');
  let [nowMs, steps] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  using meter = new StepMeter(2.0005);
  const readings: number[][] = [];
  while (!meter.isOutOfTime) {
    meter.take(() => ((nowMs += stepMs), tf.scalar(steps++)));
    if (!meter.isDue) continue;
    readings.push([...(await meter.read())]);
    // A validation, which is not training.
    nowMs += 5000;
  }
  expect(meter.trainSeconds).toBeCloseTo(2, 6);
  expect(readings.flat()).toEqual([...Array(2000 / stepMs).keys()]);
  expect(Math.max(...readings.map(({ length }) => length))).toBe(most);
});
