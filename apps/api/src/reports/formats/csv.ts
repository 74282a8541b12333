import { csvFormatRows } from 'd3-dsv';
import { fullTitle, type Document } from './document.js';

const HEADER = ['table', 'horizon', 'row', 'column', 'value', 'low', 'high', 'text', 'source'];

/** A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
export function asText(text: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
}

/** One row for each cell of each table, so that tables of any shape make one file that a data frame can read. */
export function toCsv({ tables, summary, notes, departures, simulated }: Document): string {
  const measured = simulated ? 'simulated' : 'measured';
  const cells = tables.flatMap(({ id, horizon, rows, columns, labelColumns, published }) =>
    rows.flatMap((row) => {
      const name = row
        .slice(0, labelColumns)
        .flatMap(({ text }) => text || [])
        .join(' | ');
      return row
        .slice(labelColumns)
        .map(({ value, low, high, text }, index) => [
          ...[id, horizon, asText(name), asText(fullTitle(columns[labelColumns + index])), value, low, high],
          ...[value === undefined ? asText(text) : '', published ? 'published' : measured],
        ]);
    }),
  );
  const remarks = [
    ...(summary ? [['summary', summary]] : []),
    ...notes.map(({ isWarning, text }) => [isWarning ? 'warning' : 'remark', text]),
    ...departures.map((text) => ['departure', text]),
  ];
  const noteRows = remarks.map(([kind, text]) => ['notes', '', kind, '', '', '', '', asText(text), measured]);
  return `${csvFormatRows([HEADER, ...cells, ...noteRows].map((row) => row.map((value) => String(value ?? ''))))}\n`;
}
