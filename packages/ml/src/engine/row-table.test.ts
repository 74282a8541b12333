import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { useBackend } from './backend.js';
import { NO_ROW, pickOf, RowTable } from './row-table.js';

const blocks = [Float32Array.of(1, 2, 3, 4, 5, 6), Float32Array.of(), Float32Array.of(7, 8, 9)];
const columns = [
  { twin: 1, sign: 1 },
  { twin: 0, sign: 1 },
  { twin: 2, sign: -1 },
];

test.each([
  ['on the host', undefined, 0],
  ['in one page', { pageBytes: 48, tableBytes: 36 }, 1],
  ['in two pages', { pageBytes: 36, tableBytes: 36 }, 2],
  ['too large for the device', { pageBytes: 36, tableBytes: 35 }, 0],
])('a table %s gives rows, their mirror images and zeros', async (_, limits, pages) => {
  await useBackend('cpu');
  const before = tf.memory().numTensors;
  {
    using table = new RowTable(blocks, columns, limits);
    expect(tf.memory().numTensors).toBe(before + pages);
    const picks = Int32Array.of(pickOf(2), NO_ROW, pickOf(0, true), pickOf(1), pickOf(2, true), pickOf(0));
    const rows = tf.tidy(() => table.gather(picks, 2).arraySync());
    expect(rows.map((part) => part.join(' '))).toEqual(['7,8,9 0,0,0 2,1,-3', '4,5,6 8,7,-9 1,2,3']);
  }
  expect(tf.memory().numTensors).toBe(before);
});

test('runs of rows, within and across blocks, are what the rows are one by one', async () => {
  await useBackend('cpu');
  using table = new RowTable(blocks, columns);
  const gathered = (picks) => tf.tidy(() => [...table.gather(Int32Array.from(picks), 1).dataSync()]);
  const anyPicks = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(anyPicks, async (picks) => {
    expect(gathered(picks)).toEqual(picks.flatMap((pick) => gathered([pick])));
  });
  await fc.assert(property, { seed: 1, examples: [[[1, 2, 3, 0, 0, -1, -2, -3]]] });
});
