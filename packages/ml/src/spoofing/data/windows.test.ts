import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { drawBatch } from '../training/train.js';
import { tickScores, WindowPool } from './windows.js';

const labelled = (ticks, positive): any => ({
  ticks,
  labels: Uint8Array.from({ length: ticks }, (_, tick) => Number(tick === positive)),
});
const pool = new WindowPool([labelled(124, 60), labelled(124, -1)]);

test("a tick's score is the mean over the windows that hold it", () => {
  const scores = tickScores(Float32Array.from({ length: 40 }, (_, start) => start));
  expect(scores).toHaveLength(64);
  expect([scores[0], scores[2], scores[30], scores[63]]).toEqual([0, 1, 18, 39]);
});

test('a window is positive if any of its ticks is, and stays within its sequence', () => {
  expect([pool.count(true), pool.count(false)]).toEqual([25, 175]);
  const normal = pool.sampleNormal(1000, new Random(1));
  expect(normal.map(({ start }) => start).slice(34, 38)).toEqual([34, 35, 61, 62]);
  expect(Math.max(...normal.map(({ start }) => start))).toBe(99);
});

test.each([
  [{ alpha: 0.8, beta: 0.3 }, 300, 300],
  [{ alpha: 0.8, beta: 0 }, 100, 150],
  [{ alpha: 0, beta: 0 }, 0, 0],
])('with %j a batch of 1,000 has %i to %i positives', (parts, least, most) => {
  const positives = drawBatch(pool, { ...parts, batchSize: 1000 }, new Random(1)).filter(
    ({ isPositive }) => isPositive,
  );
  expect(positives.length).toBeGreaterThanOrEqual(least);
  expect(positives.length).toBeLessThanOrEqual(most);
});
