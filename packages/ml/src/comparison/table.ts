import { toEstimate, type Sampled } from './sampled.js';

export interface Column {
  /** A heading that neighbouring columns share. */
  readonly group: string | null;
  readonly title: string;
}

/** `text` and `interval` are for reading, in percent. `value`, `low` and `high` are for programs, as fractions. */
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
  const digits = Math.abs(100 * fraction).toFixed(2);
  return (fraction < 0 ? '−' : isSigned ? '+' : '') + digits;
}

export function percentCell(figure: Sampled, isSigned = false): Cell {
  const { value, low, high } = toEstimate(figure);
  return {
    text: value === null ? 'n/a' : formatPercent(value, isSigned),
    interval:
      low === null || high === null ? undefined : `${formatPercent(low, isSigned)} to ${formatPercent(high, isSigned)}`,
    ...{ value, low, high },
  };
}
