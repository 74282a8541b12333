import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestOffset, decide, meanCrossEntropy, scoreOffset } from './decisions.js';

const LOGITS = Float32Array.of(...[0.45, 1, 0], ...[0, 3, 0], ...[0, 1, 0.45]);

test('the offset trades flat against the likelier move', () => {
  expect([...decide(LOGITS, 0)]).toEqual([1, 1, 1]);
  expect([...decide(LOGITS, -1)]).toEqual([0, 1, 2]);
});

test('of the offsets with the best F1, the smallest is chosen', () => {
  expect(bestOffset(LOGITS, Uint8Array.of(0, 1, 2))).toMatchObject({ flatOffset: -0.6, f1: 1 });
});

test('cross-entropy holds for large logits', () => {
  expect(meanCrossEntropy(Float32Array.of(900, 900, 900, 0, 0, 0), Uint8Array.of(0, 2))).toBeCloseTo(Math.log(3), 9);
});

test('the offset is found even where the logits differ by far less than a tenth', () => {
  const actual = Uint8Array.from({ length: 300 }, (_, at) => at % 3);
  const logits = Float32Array.from(
    [...actual].flatMap((each) => [each === 0 ? 0.001 : 0, 0.05, each === 2 ? 0.001 : 0]),
  );
  expect(bestOffset(logits, actual).f1).toBe(1);
});

test('the best offset scores as it does alone, and no tenth scores better', async () => {
  const tenths = fc.integer({ min: -30, max: 30 }).map((each) => each / 10);
  const samples = fc.array(fc.tuple(fc.nat(2), tenths, tenths, tenths), { minLength: 1, maxLength: 60 });
  const property = fc.asyncProperty(samples, tenths, async (rows, other) => {
    const actual = Uint8Array.from(rows, ([kind]) => kind);
    const logits = Float32Array.from(rows.flatMap((row) => row.slice(1)));
    const best = bestOffset(logits, actual);
    expect(best).toEqual(scoreOffset(logits, actual, best.flatOffset));
    expect(best.f1).toBeGreaterThanOrEqual(scoreOffset(logits, actual, other).f1);
  });
  await fc.assert(property, { seed: 1 });
});
