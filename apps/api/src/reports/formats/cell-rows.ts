import { batchOfRows, sourceName, type DataColumn, type DataTable } from '@lobscope/market/exporting/data-table';
import { fullTitle, type Document } from './document.js';

const COLUMNS: readonly DataColumn[] = [
  { name: 'table', type: 'text' },
  { name: 'horizon', type: 'int32' },
  { name: 'row', type: 'text' },
  { name: 'column', type: 'text' },
  { name: 'value', type: 'float64' },
  { name: 'low', type: 'float64' },
  { name: 'high', type: 'float64' },
  { name: 'text', type: 'text' },
  { name: 'source', type: 'text' },
];

/** One row for each cell of each table, so that tables of any shape make one file that a data frame can read. */
export function toCellRows({ title, tables, summary, notes, departures, simulated }: Document): DataTable {
  const source = sourceName(simulated);
  const cells = tables.flatMap(({ id, horizon, rows, columns, labelColumns, published }) =>
    rows.flatMap((row) => {
      const name = row
        .slice(0, labelColumns)
        .flatMap(({ text }) => text || [])
        .join(' | ');
      return row
        .slice(labelColumns)
        .map(({ value, low, high, text }, index) => [
          ...[id, horizon, name, fullTitle(columns[labelColumns + index]), value, low, high],
          ...[(value === undefined && text) || null, published ? 'published' : source],
        ]);
    }),
  );
  const remarks = [
    ...(summary ? [['summary', summary]] : []),
    ...notes.map(({ isWarning, text }) => [isWarning ? 'warning' : 'remark', text]),
    ...departures.map((text) => ['departure', text]),
  ];
  const noteRows = remarks.map(([kind, text]) => ['notes', null, kind, null, null, null, null, text, source]);
  return { name: title, columns: COLUMNS, batches: [batchOfRows(COLUMNS, [...cells, ...noteRows])] };
}
