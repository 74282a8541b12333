import { expect, test } from 'vitest';
import { formatDuration, TimeLeft } from './time-left.js';

function after(...records: [share: number, seconds: number][]) {
  const timeLeft = new TimeLeft();
  for (const [share, seconds] of records) timeLeft.record(share, 1000 * seconds);
  return timeLeft.seconds(1000 * records.at(-1)[1]);
}

test('neither time in the queue nor work done before the watch began counts towards the pace', () => {
  expect(after([0, 0], [0.1, 600], [0.2, 610])).toBeCloseTo(80);
  expect(after([0.5, 0], [0.6, 1], [0.7, 11])).toBeCloseTo(30);
});

test('there is no estimate without a measured pace, or after progress is lost', () => {
  expect(after([0, 0], [0.1, 10])).toBeUndefined();
  expect(after([0, 0], [0.1, 10], [0.2, 10.5])).toBeUndefined();
  expect(after([0.4, 0], [0.5, 10], [0.6, 20], [0.1, 30])).toBeUndefined();
});

test('a duration is in the unit that reads best', () => {
  expect([0.2, 99, 150, 7190].map(formatDuration)).toEqual(['1 s', '99 s', '3 min', '2 h 0 min']);
});
