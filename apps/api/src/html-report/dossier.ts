import type { Table } from '@lobscope/ml/comparison/table';
import type { StudyReport } from '../reports/built-report.js';

export interface Comment {
  readonly author: string;
  readonly text: string;
  readonly createdAt: Date;
}

/** What is for people with an account, and never for guests. */
export interface Annotations {
  readonly author: string;
  readonly tags: readonly string[];
  readonly notes: string;
  /** The latest ones, oldest first. */
  readonly comments: readonly Comment[];
  readonly omittedComments: number;
}

export interface CurvePanel {
  readonly title: string;
  readonly lines: readonly { readonly series: string; readonly points: readonly (readonly [number, number])[] }[];
}

/** All that an HTML report shows. It is plain data, so it can cross threads. */
export interface Dossier {
  readonly id: string;
  readonly name: string;
  readonly study: string;
  readonly spec: unknown;
  readonly launchedAt: Date;
  readonly exportedAt: Date;
  /** Of the server that exported it. */
  readonly version: string;
  readonly annotations: Annotations | null;
  readonly report: StudyReport;
  readonly runsByStatus: Readonly<Record<string, number>>;
  /** Each distinct set among the runs that were trained or applied here, without its seed. */
  readonly settings: readonly object[];
  readonly seeds: readonly number[];
  /** For runs that apply another run's model, the stock that it was trained on. */
  readonly trainedOn: string | undefined;
  /** Null where there are too many to draw. */
  readonly curves: readonly CurvePanel[] | null;
  /** The spoofing study's is among its report's tables. */
  readonly split: Table | undefined;
  readonly fingerprints: Table;
  readonly environments: Table;
}
