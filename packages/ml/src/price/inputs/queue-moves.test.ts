import { expect, test } from 'vitest';
import { encodeQueueMoves, frontShift } from './queue-moves.js';

test.each([
  [[9, 1, 2, 3], 1],
  [[8, 9, 1, 2], 2],
  [[2, 3, 4, 5], -1],
  [[4, 0, 0, 0], -3],
  [[1, 9, 2, 3], 0],
  [[6, 7, 8, 9], 0],
  [[0, 0, 0, 0], 0],
])('from 1 2 3 4 to %j is a shift of %i, under any names', (after, shift) => {
  const renamed = (queue) => Uint16Array.from(queue, (broker: number) => broker && 100 - 7 * broker);
  expect(frontShift(Uint16Array.of(1, 2, 3, 4), Uint16Array.from(after))).toBe(shift);
  expect(frontShift(renamed([1, 2, 3, 4]), renamed(after))).toBe(shift);
});

test('moves fade, and start afresh in each segment', () => {
  const values = Uint16Array.of(0, 0, 1, 2, 3, 1);
  const rowOf = Int32Array.from([1, 2, 2, 1].flatMap((bidRow) => [bidRow, 1]));
  const segments = [
    { start: 0, end: 3 },
    { start: 3, end: 4 },
  ];
  const { inputs } = encodeQueueMoves({ slots: 2, values, rowOf }, segments);
  const none = Array(8).fill(0);
  expect([...inputs]).toEqual([none, none.with(0, 1).with(4, 1), none.with(4, Math.fround(0.92)), none].flat());
});
