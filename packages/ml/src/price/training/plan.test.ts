import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { trialWith } from '../study.fixture.js';
import { forEachLane } from './batch.js';
import { planTraining } from './plan.js';

const upTo = (max) => fc.integer({ min: 1, max });

test('each epoch trains on every sample once, however short its segment', async () => {
  const spec = fc.record({
    regime: fc.constantFrom('stretch', 'window'),
    stretchLength: fc.integer({ min: 2, max: 90 }),
    stepTicks: upTo(60),
    epochs: upTo(2),
  });
  const property = fc.property(
    fc.array(upTo(200), { minLength: 1, maxLength: 5 }),
    spec,
    upTo(20),
    (lengths, spec, batchSize) => {
      const spans = lengths.map((length, at) => ({ start: 400 * at + 99, end: 400 * at + 99 + length }));
      const plan = planTraining(spans, trialWith({ ...spec, batchSizes: [batchSize] }));
      const steps = [...plan.steps()];
      const [visits, expected] = [new Uint8Array(2000), new Uint8Array(2000)];
      for (const { lanes, piece } of steps) {
        forEachLane(lanes, piece, (_, { start, end }) => {
          for (let tick = start; tick < end; tick++) visits[tick]++;
        });
      }
      for (const { start, end } of spans) expected.fill(spec.epochs, start, end);
      expect(visits.join('')).toBe(expected.join(''));
      expect(steps.length).toBe(plan.epochs * plan.stepsPerEpoch);
      expect(steps.every(({ lanes }) => lanes.length > 0 && lanes.length <= batchSize)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a window reads exactly 100 ticks in one step', () => {
  const [step] = planTraining([{ start: 99, end: 300 }], trialWith({ regime: 'window' })).steps();
  expect(step).toMatchObject({ piece: { start: -99, end: 1 }, startsBatch: true });
});

test('small data gets more epochs by default', () => {
  const settings = trialWith();
  const { epochs, stepsPerEpoch } = planTraining([{ start: 99, end: 2000 }], settings);
  expect(epochs).toBeGreaterThan(settings.epochs);
  expect(epochs * stepsPerEpoch).toBeGreaterThanOrEqual(settings.minSteps);
});

test('about half the stretches are mirrored, unless that is turned off', () => {
  const mirroredShare = (mirror) => {
    const steps = [...planTraining([{ start: 99, end: 50_000 }], trialWith({ mirror })).steps()];
    const lanes = steps.flatMap((step) => step.lanes);
    return lanes.filter((lane) => lane.isMirrored).length / lanes.length;
  };
  expect(mirroredShare(true)).toBeCloseTo(0.5, 1);
  expect(mirroredShare(false)).toBe(0);
});
