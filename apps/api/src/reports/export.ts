import { TABLE_FORMATS, writeTable } from '@lobscope/market/exporting/write-table';
import type { Table } from '@lobscope/ml/comparison/table';
import { Readable } from 'node:stream';
import { Refusal } from '../errors.js';
import type { BuiltReport } from './built-report.js';
import { toCellRows } from './formats/cell-rows.js';
import { toLatex } from './formats/latex.js';
import { toMarkdown } from './formats/markdown.js';

const TEXT_WRITERS = { markdown: toMarkdown, latex: toLatex };

export const REPORT_FORMATS = [...TABLE_FORMATS, 'markdown', 'latex', 'html'] as const;
type ReportFormat = (typeof REPORT_FORMATS)[number];

interface Selection {
  readonly table?: string;
  readonly published: boolean;
}

export function selectTables(report: BuiltReport, { table: id, published }: Selection): Table[] {
  const paper = report.published;
  const withCounterpart = (table: Table): Table[] => [
    table,
    ...paper.filter((each) => published && each.id === `published-${table.id}`),
  ];
  if (!id) return report.tables.flatMap(withCounterpart);
  const table = [...report.tables, ...paper].find((each) => each.id === id);
  if (table) return withCounterpart(table);
  throw new Refusal(
    'NOT_FOUND',
    `There is no table "${id}". There are: ${report.tables.map((each) => each.id).join(', ')}.`,
  );
}

/** The bytes of one file. HTML holds more than the report, and is written in html-report/. */
export function exportReport(
  title: string,
  report: BuiltReport,
  { format, ...selection }: Selection & { format: Exclude<ReportFormat, 'html'> },
): AsyncIterable<Uint8Array> {
  const { simulated, summary, notes, departures } = report;
  const document = { title, simulated, summary, notes, departures, tables: selectTables(report, selection) };
  if (format === 'csv' || format === 'parquet') return writeTable(toCellRows(document), format);
  return Readable.from(Buffer.from(TEXT_WRITERS[format](document)));
}
