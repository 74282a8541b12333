import { expect, test } from 'vitest';
import { countConfusion, scoreConfusion, sumConfusions } from '../metrics/classification.js';
import { sliceTest } from './slices.js';

/** Each day has a morning and an afternoon. */
function slice(days, samplesPerDay, horizon = 20) {
  const spans = Array.from({ length: 2 * days }, (_, at) => ({
    day: `2024-01-${10 + (at >> 1)}`,
    start: at * samplesPerDay,
    end: (at + 0.5) * samplesPerDay,
  }));
  const cycle = (period) => new Uint8Array(days * samplesPerDay).map((_, at) => Math.floor(at / period) % 3);
  const classes = { actual: cycle(7), model: cycle(11), momentum: cycle(13), majority: cycle(Infinity) };
  const { slicing, slices } = sliceTest({ spans, horizon }, classes);
  for (const who of ['model', 'momentum', 'majority']) {
    expect(sumConfusions(slices.map((each) => each[who]))).toEqual(countConfusion(classes.actual, classes[who], 3));
  }
  return {
    slicing,
    sizes: slices.map(({ model }) => scoreConfusion(model).samples),
    days: slices.map(({ day }) => day),
  };
}

test('ten test days give a slice each', () => {
  const { slicing, sizes, days } = slice(10, 40);
  expect([slicing, sizes, new Set(days).size]).toEqual(['days', Array(10).fill(40), 10]);
});

test('fewer days give equal blocks of at least 10 x (100 + k) samples, dated by their first', () => {
  expect(slice(3, 1600)).toEqual({
    slicing: 'blocks',
    sizes: [1200, 1200, 1200, 1200],
    days: ['2024-01-10', '2024-01-10', '2024-01-11', '2024-01-12'],
  });
  expect(slice(3, 1600, 21).sizes).toEqual([1600, 1600, 1600]);
});

test('there is at least one block, and at most 200', () => {
  expect(slice(1, 134).sizes).toEqual([134]);
  expect(slice(9, 40_000).sizes).toEqual(Array(200).fill(1800));
});

test('a slice has the bits that the logits cost on its samples, and none without logits', () => {
  const spans = Array.from({ length: 10 }, (_, at) => ({ day: `2024-01-${10 + at}`, start: 2 * at, end: 2 * at + 2 }));
  const actual = new Uint8Array(20).fill(1, 2);
  const classes = { actual, model: actual, momentum: actual, majority: actual };
  // Chances of a half, a quarter and a quarter.
  const logits = new Float32Array(60).map((_, at) => 7 + Math.log(at % 3 === 0 ? 2 : 1));
  const { slices } = sliceTest({ spans, horizon: 20 }, classes, logits);
  expect(slices.map(({ lossBits }) => lossBits)).toEqual(
    [2, ...Array(9).fill(4)].map((bits) => expect.closeTo(bits, 5)),
  );
  expect(sliceTest({ spans, horizon: 20 }, classes).slices[0]).not.toHaveProperty('lossBits');
});
