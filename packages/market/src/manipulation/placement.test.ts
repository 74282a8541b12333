import { expect, test } from 'vitest';
import { Random } from '../random.js';
import { placeEpisodes } from './placement.js';
import { Script } from './script.js';

const everySecond = (ticks) => Float64Array.from({ length: ticks }, (_, tick) => tick * 1e9);

function draftOf(seconds, isBenign = false) {
  const script = new Script();
  script.leave(seconds * 1000, script.enter(0, { side: 0, level: 1, shares: 1 }));
  return { kind: 'spoofing', isBenign, side: 0, script };
}

function place(timesNs, drafts, isSpliced, seed = 1) {
  return placeEpisodes(timesNs, drafts, { marginTicks: 10, isSpliced }, new Random(seed));
}

test('each episode gets its own share of a roomy tape, and may start anywhere in it', () => {
  const drafts = new Array(10).fill(draftOf(2));
  const runs = Array.from({ length: 100 }, (_, seed) => place(everySecond(10_000), drafts, false, seed));
  for (let index = 0; index < 10; index++) {
    const offsets = runs.map((run) => run[index].afterTick - 1000 * index);
    expect(Math.abs(Math.min(...offsets))).toBeLessThan(100);
    expect(Math.abs(Math.max(...offsets) - 1000)).toBeLessThan(100);
  }
});

test('a crowded tape gets all that fit', () => {
  const drafts = new Array(500).fill(draftOf(5));
  expect(place(everySecond(1010), drafts, true)).toHaveLength(100);
  expect(place(everySecond(1009), drafts, true)).toHaveLength(99);
  expect(place(everySecond(10 + 15 * 60), drafts, false)).toHaveLength(60);
});

test('a look-alike that is too long gives way to the episodes after it', () => {
  const placed = place(everySecond(100), [draftOf(200, true), draftOf(5)], false);
  expect(placed.map(({ isBenign }) => isBenign)).toEqual([false]);
});

test('a tape on one timestamp has no room', () => {
  expect(place(new Float64Array(1000), [draftOf(1)], true)).toEqual([]);
});
