import type { Table } from '@lobscope/ml/comparison/table';
import { Refusal } from '../errors.js';
import type { BuiltReport } from './built-report.js';
import { toCsv } from './formats/csv.js';
import type { Document } from './formats/document.js';
import { toLatex } from './formats/latex.js';
import { toMarkdown } from './formats/markdown.js';

const WRITERS = { csv: toCsv, markdown: toMarkdown, latex: toLatex } satisfies Record<
  string,
  (document: Document) => string
>;

export type ExportFormat = keyof typeof WRITERS;
export const EXPORT_FORMATS = Object.keys(WRITERS) as ExportFormat[];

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

export function exportReport(
  title: string,
  report: BuiltReport,
  options: Selection & { format: ExportFormat },
): string {
  const { simulated, summary, notes, departures } = report;
  return WRITERS[options.format]({
    title,
    simulated,
    summary,
    notes,
    departures,
    tables: selectTables(report, options),
  });
}
