import { expect, test } from 'vitest';
import { useBackend } from '../../engine/backend.js';
import { DOWN, FLAT, UP } from '../data/labels.js';
import { batchTargets, countSamples, RowGatherer } from './batch.js';

const dataset: any = {
  columns: [
    { twin: 1, sign: 1 },
    { twin: 0, sign: 1 },
    { twin: 2, sign: -1 },
  ],
  inputs: Float32Array.from({ length: 9 }, (_, at) => at + 1),
  labels: { actual: Uint8Array.of(FLAT, UP, DOWN) },
};
const lanes = [
  { firstTick: 1, length: 2, isMirrored: false, epoch: 0 },
  { firstTick: 1, length: 1, isMirrored: true, epoch: 0 },
];
const piece = { start: -1, end: 2 };

test('a batch is time-major, mirrors the lanes that ask for it, and pads those that have ended', async () => {
  await useBackend('cpu');
  const gatherer = new RowGatherer(dataset, { start: 0, end: 3 });
  gatherer.gather([lanes[0], lanes[0]], piece);
  expect(gatherer.gather(lanes, piece).arraySync()).toEqual([
    [
      [1, 2, 3],
      [2, 1, -3],
    ],
    [
      [4, 5, 6],
      [5, 4, -6],
    ],
    [
      [7, 8, 9],
      [0, 0, 0],
    ],
  ]);
  expect(countSamples(lanes, piece)).toBe(3);
  expect(batchTargets(dataset, lanes, piece).arraySync()).toEqual([
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
    [
      [0, 0, 1],
      [1, 0, 0],
    ],
    [
      [1, 0, 0],
      [0, 0, 0],
    ],
  ]);
});
