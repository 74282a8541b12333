import { toEstimate, type Estimate, type Sampled } from './sampled.js';
import { formatFixed } from './wording.js';

export interface Column {
  /** A heading that neighbouring columns share. */
  readonly group: string | null;
  readonly title: string;
}

/** `text` and `interval` are for reading. `value`, `low` and `high` are for programs, and never in percent. */
export interface Cell {
  readonly text: string;
  readonly interval?: string;
  readonly value?: number | null;
  readonly low?: number | null;
  readonly high?: number | null;
}

export interface Table {
  readonly id: string;
  readonly title: string;
  /** The number of the paper's table of this kind. */
  readonly paperTable: number | null;
  /** The number of the paper's figure of this kind: a group of bars for each row, and a bar for each value column. */
  readonly paperFigure?: number;
  readonly horizon: number | null;
  /** Whether its figures are the paper's, and were not measured here. */
  readonly published: boolean;
  /** This many leading columns name the row. */
  readonly labelColumns: number;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
  readonly note: string;
}

export type TableContent = Omit<Table, 'published'>;

export const METRIC_TITLES = { precision: 'Precision', recall: 'Recall', f1: 'F1' };

export function column(title: string, group: string | null = null): Column {
  return { group, title };
}

export function textCell(text: string): Cell {
  return { text };
}

export function numberCell(value: number): Cell {
  return { text: value.toLocaleString('en-US', { maximumFractionDigits: 9 }), value };
}

export function formatPercent(fraction: number, isSigned = false): string {
  return formatFixed(100 * fraction, 2, isSigned);
}

export function estimateCell({ value, low, high }: Estimate, format: (value: number) => string): Cell {
  return {
    text: value === null ? 'n/a' : format(value),
    interval: low === null || high === null ? undefined : `${format(low)} to ${format(high)}`,
    value,
    low,
    high,
  };
}

export function percentCell(figure: Sampled, isSigned = false): Cell {
  return estimateCell(toEstimate(figure), (fraction) => formatPercent(fraction, isSigned));
}

/** A table that is copied out alone must still say what it rests on, so the marks that apply join its title. */
export function asMeasured(tables: readonly TableContent[], marks: readonly (string | false)[]): Table[] {
  const suffix = marks.some(Boolean) ? ` (${marks.filter(Boolean).join('; ')})` : '';
  return tables.map((table) => ({ ...table, title: table.title + suffix, published: false }));
}

export function asPublished(tables: readonly TableContent[], source: string): Table[] {
  return tables.map((table) => ({
    ...table,
    id: `published-${table.id}`,
    title: `Published: ${table.title}`,
    note: `${source} ${table.note}`.trim(),
    published: true,
  }));
}
