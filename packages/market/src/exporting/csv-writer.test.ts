import { csvParseRows } from 'd3-dsv';
import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, it } from 'vitest';
import { formatDecimal, POWERS_OF_TEN } from '../book/decimal.js';
import { MAX_STORED_UNITS } from '../book/packed-columns.js';
import { CsvWriter } from './csv-writer.js';
import type { Batch, DataColumn } from './data-table.js';

function write(types: DataColumn['type'][], ...batches: Batch[]) {
  const writer = new CsvWriter(types.map((type) => ({ name: type, type })));
  return Buffer.concat([...batches.map((batch) => writer.write(batch)), writer.finish()]).toString();
}
const cellsOf = (type: DataColumn['type'], values) => write([type], [values]).split('\n').slice(1, -1);
const SEEDED = { seed: 1, numRuns: 200 };

it('writes one header, missing values as empty cells, and nothing for an empty batch', () => {
  const types = ['text', 'integer', 'float64', 'boolean', 'time'] as const;
  const batch = [['a', null], [null, 7], Float64Array.of(NaN, -1.5), Uint8Array.of(1, 0), [null, 1n]];
  const rows = 'a,,,TRUE,\n,7,-1.5,FALSE,1970-01-01T00:00:00.000000001Z\n';
  const none = types.map(() => []);
  expect(write([...types], none, batch, none, batch)).toBe(`${types}\n${rows}${rows}`);
  expect(write([...types])).toBe(`${types}\n`);
});

it('keeps what a spreadsheet would run as text, and a negative number as a number', () => {
  const texts = ['=1+1', ' +1', '-1', '@A', '＝A', '\tA', "'A"];
  expect(cellsOf('text', [...texts, 'A=1'])).toEqual([...texts.map((text) => `'${text}`), 'A=1']);
  expect(cellsOf('integer', [-1])).toEqual(['-1']);
});

it('gives any text back to a CSV parser', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'",\n\r股😀 ') }));
  const cell = text.map((rest) => `a${rest}`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, fc.constantFrom('b', '股票'))), async (rows) => {
      const csv = write(['text', 'text'], [rows.map(([first]) => first), rows.map(([, second]) => second)]);
      expect(csvParseRows(csv).slice(1)).toEqual(rows);
    }),
    SEEDED,
  );
});

it('writes every stored amount with its own digits', async () => {
  const units = fc.oneof(fc.nat(2000), fc.integer({ min: 0, max: MAX_STORED_UNITS }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ units, decimals: fc.nat(9) })), async (amounts) => {
      const values = Float64Array.from(amounts, ({ units, decimals }) => units / POWERS_OF_TEN[decimals]);
      expect(cellsOf('float64', values)).toEqual(amounts.map(formatDecimal));
    }),
    SEEDED,
  );
});

it('writes single-precision floats briefly, yet so that they read back the same', async () => {
  expect(cellsOf('float32', Float32Array.of(0.1, 0.25))).toEqual(['0.1', '0.25']);
  await fc.assert(
    fc.asyncProperty(fc.float32Array({ noNaN: true, min: 0 }), async (values) => {
      expect(Float32Array.from(cellsOf('float32', values), Number)).toEqual(values);
    }),
    SEEDED,
  );
});

it('writes times in any order as Temporal does', async () => {
  const [start, step] = [fc.bigInt(-(2n ** 60n), 2n ** 62n), fc.bigInt(-2_000_000_000n, 2_000_000_000n)];
  await fc.assert(
    fc.asyncProperty(start, fc.array(step), async (startNs, steps) => {
      const times = steps.map((stepNs) => startNs + stepNs);
      expect(cellsOf('time', BigInt64Array.from(times))).toEqual(
        times.map((ns) => Temporal.Instant.fromEpochNanoseconds(ns).toString({ fractionalSecondDigits: 9 })),
      );
    }),
    SEEDED,
  );
});
