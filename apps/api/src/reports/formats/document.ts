import type { Column, Table } from '@lobscope/ml/comparison/table';
import type { StudyReport } from '../built-report.js';

/** What an export holds, in any format. */
export interface Document extends Pick<StudyReport, 'simulated' | 'summary' | 'notes' | 'departures' | 'tables'> {
  readonly title: string;
}

export function fullTitle({ group, title }: Column): string {
  return group ? `${group}: ${title}` : title;
}

export function caption({ title, paperTable, paperFigure, published }: Table): string {
  if (paperFigure) return `${title}, ${published ? 'from' : 'after'} the paper's Figure ${paperFigure}`;
  return paperTable ? `${title}, ${published ? 'from' : 'laid out like'} the paper's Table ${paperTable}` : title;
}

interface Span {
  readonly group: string | null;
  readonly start: number;
  readonly width: number;
}

/** The neighbouring columns that share a heading. None, where no column has one. */
export function groupSpans(columns: readonly Column[]): Span[] {
  if (columns.every(({ group }) => group === null)) return [];
  const starts = [...columns.keys()].filter((at) => at === 0 || columns[at].group !== columns[at - 1].group);
  return starts.map((start, at) => ({
    group: columns[start].group,
    start,
    width: (starts[at + 1] ?? columns.length) - start,
  }));
}
