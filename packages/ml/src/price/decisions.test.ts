import { expect, test } from 'vitest';
import { bestOffset, decide, meanCrossEntropy } from './decisions.js';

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
