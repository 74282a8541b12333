import type { Grouping } from '@lobscope/ml/comparison/contrasts';
import type { Estimate } from '@lobscope/ml/comparison/sampled';
import type { Table } from '@lobscope/ml/comparison/table';
import type { Dossier } from './dossier.js';

export interface Mark {
  /** A name from `StudyContent.series` gets its shape and colour. */
  readonly series: string;
  readonly estimate: Estimate;
}

export interface PlotRow {
  readonly label: string;
  /** Neighbouring rows share a heading. */
  readonly heading?: string;
  readonly marks: readonly Mark[];
  /** Where the dashed line crosses this row. */
  readonly reference?: number | null;
  readonly aside?: Estimate | null;
}

/** Scores with their intervals, on one axis. */
export interface Plot {
  readonly title: string;
  readonly rowTitle: string;
  readonly axisTitle: string;
  readonly referenceTitle: string;
  readonly format: (value: number) => string;
  /** Without it, a row has one mark, whose figures stand beside it. With it, rows have a mark for each model. */
  readonly aside?: { readonly title: string; readonly format: (value: number) => string };
  readonly rows: readonly PlotRow[];
  readonly note?: string;
}

/** What heads the rows of a plot by stock or sector, which `groupLabel` names. */
export const GROUP_TITLES = { stock: 'Stock', sector: 'Sector (stocks)' };

export function groupLabel({
  by,
  group,
  stocks,
}: {
  by: Grouping;
  group: string | null;
  stocks: readonly string[];
}): string {
  return by === 'stock' ? group! : `${group ?? 'No sector'} (${stocks.length})`;
}

export type Method = readonly [title: string, text: string];

/** What differs between the studies' reports. */
export interface StudyContent {
  readonly title: string;
  readonly paper: string;
  readonly series: readonly string[];
  /** The report's summary, in paragraphs. */
  readonly sentences: readonly string[];
  readonly answer: readonly Plot[];
  readonly bySector: readonly Plot[];
  readonly byStock: readonly Plot[];
  readonly curveAxes: { readonly x: string; readonly y: string; readonly note: string };
  readonly methods: readonly Method[];
  readonly variants: Table;
}

export type DescribeStudy = (dossier: Dossier) => StudyContent;
