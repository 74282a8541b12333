import type { Report } from '@lobscope/ml/comparison/report';
import type { Column, Table } from '@lobscope/ml/comparison/table';

/** What an export holds, in any format. */
export interface Document extends Pick<Report, 'simulated' | 'notes' | 'departures' | 'tables'> {
  readonly title: string;
}

export function fullTitle({ group, title }: Column): string {
  return group ? `${group}: ${title}` : title;
}

export function caption({ title, paperTable, published }: Table): string {
  return paperTable ? `${title}, ${published ? 'from' : 'laid out like'} the paper's Table ${paperTable}` : title;
}
