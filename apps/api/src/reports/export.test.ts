import { publishedTables } from '@lobscope/ml/comparison/published';
import { stockTable } from '@lobscope/ml/comparison/tables';
import { csvParse } from 'd3-dsv';
import { text as readText } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { exportReport } from './export.js';

const AWKWARD = '=SUM(1,2) | <b>R&D_50%</b> \\input{x}';
const stock = {
  symbol: AWKWARD,
  sector: null,
  tick: 0.01,
  days: 20,
  ticks: 160_000,
  unusableTicks: 0,
  brokers: 3,
  simulated: true,
};
const gains = {
  id: 'gains',
  title: 'Gains',
  horizon: 20,
  paperTable: null,
  labelColumns: 1,
  note: 'In points.',
  published: false,
  columns: [
    { group: null, title: 'Stock' },
    { group: 'A − B', title: 'F1' },
  ],
  rows: [[{ text: '[1]' }, { text: '−1.50', interval: '−2.00 to +1.00', value: -0.015, low: -0.02, high: 0.01 }]],
};
const REPORT: any = {
  simulated: true,
  notes: [{ isWarning: true, text: 'Simulated data.' }],
  departures: ['Another split.'],
  tables: [{ ...stockTable([stock]), published: false }, gains],
  published: publishedTables(),
};
const exported = (format, options = {}) =>
  readText(exportReport(AWKWARD, REPORT, { format, published: false, ...options }));

test('CSV has a row a cell, with numbers as numbers and no text that a spreadsheet would run', async () => {
  const rows = csvParse(await exported('csv', { published: true }));
  expect(rows[2]).toMatchObject({
    table: 'stocks',
    row: `'${AWKWARD}`,
    column: 'Ticks',
    value: '160000',
    source: 'simulated',
  });
  expect(rows.find(({ table }) => table === 'gains')).toMatchObject({
    horizon: '20',
    column: 'A − B: F1',
    value: '-0.015',
    low: '-0.02',
    high: '0.01',
  });
  expect(new Set(rows.filter(({ source }) => source === 'published').map(({ table }) => table))).toEqual(
    new Set(['published-stocks']),
  );
  expect(rows.filter(({ table }) => table === 'notes').map(({ text }) => text)).toEqual([
    'Simulated data.',
    'Another split.',
  ]);
});

test("Markdown keeps a user's text as text, in its own cell", async () => {
  const text = await exported('markdown');
  expect(text).toContain(String.raw`| =SUM(1,2) \| \<b\>R\&D\_50%\</b\> \\input{x} |  | 0.01 | 20 | 160,000 |`);
  expect(text).toContain('| −1.50 (−2.00 to +1.00) |');
  expect(text).toContain('- **Warning:** Simulated data.');
});

test("LaTeX escapes a user's text, and spans shared headings", async () => {
  const text = await exported('latex');
  expect(text).toContain(
    String.raw`=SUM(1,2) \textbar{} \textless{}b\textgreater{}R\&D\_50\%\textless{}/b\textgreater{} \textbackslash{}input\{x\} &`,
  );
  expect(text).toContain(String.raw`\multicolumn{1}{c}{A $-$ B} \\`);
  expect(text).toContain(String.raw`{[}1] & \interval{$-$1.50}{$-$2.00 to +1.00} \\`);
});

test('one table can be exported alone, still with its warnings, and an unknown one is named', async () => {
  expect(await exported('markdown', { table: 'gains' })).toMatch(/Simulated data\.\n\n## Gains/);
  expect(() => exported('csv', { table: 'nine' })).toThrow('no table "nine". There are: stocks, gains.');
});
