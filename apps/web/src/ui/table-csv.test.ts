import { csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import { tableCsv } from './table-csv';

const column = (title, exported, group?) => ({ title, group, exported, cell: () => null });

test('text that a spreadsheet would run stays text, in headings too, and figures stay figures', () => {
  const values = ['=A1', ' +1+1', '-x', '@a', "'b", 'a,"b"\nc', '-0.5', -1 / 3, NaN, null, true];
  const rows = csvParseRows(tableCsv([column('=T', (value) => value)], values, [], false));
  expect(rows.map(([text]) => text)).toEqual([
    ...["'=T", "'=A1", "' +1+1", "'-x", "'@a", "''b", 'a,"b"\nc'],
    ...['-0.5', '-0.3333333333333333', '', '', 'TRUE'],
  ]);
});

test('a column may give several fields, or none, and each row names its source', () => {
  const columns = [
    column('Stock', undefined),
    column('F1', (at) => (at === 0 ? null : { value: 0.5, runs: 2 }), 'Test'),
    column('Gain', () => ({ value: 0.1 })),
    column('Actions', false),
  ];
  expect(tableCsv(columns, [0, 1], [['A', 'B']], (at) => at === 1)).toBe(
    'Stock,Test F1 value,runs,Gain value,source\nA,,,0.1,measured\nB,0.5,2,0.1,simulated\n',
  );
});
