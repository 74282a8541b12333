import { useState } from 'react';
import type { TypedDocumentNode } from 'urql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import type { LiveRun } from '@/runs/live-runs';
import { useThrottled } from '@/ui/use-paced';
import type { SharedReport, TableEntry } from './report-query';
import { useTableChoice } from './table-choice';

/** A report takes the server longer the more runs it covers, and that time is taken from training. */
const REFRESH_MS = { least: 3000, perFinishedRun: 80 };

const NO_TABLES: readonly TableEntry[] = [];

interface TableVariables {
  table?: string | null;
  withTable: boolean;
  published: boolean;
}

interface LiveReport<Report> {
  /** The last one stays while the next is made. */
  readonly report: Report | undefined;
  /** Whether a newer report is on its way. */
  readonly stale: boolean;
  readonly error: string | undefined;
  readonly refetch: () => void;
}

export function useReport<Report extends SharedReport, Variables extends object>(
  query: TypedDocumentNode<{ experiment: { report: Report } | null }, NoInfer<Variables> & TableVariables>,
  variables: Variables,
  runs: readonly LiveRun[],
  horizon: number | null,
): LiveReport<Report> {
  const finished = runs.filter(({ status }) => status === 'finished').length;
  const intervalMs = runs.every(hasEnded) ? 0 : Math.max(REFRESH_MS.least, finished * REFRESH_MS.perFinishedRun);
  const revision = useThrottled(finished, intervalMs);

  // The server refuses a table that the report lacks, so the choice is made from the last answer's contents.
  const [contents, setContents] = useState(NO_TABLES);
  const { table, published } = useTableChoice(contents, horizon);
  const { data, error, fetching, refetch } = useData(
    query,
    { ...variables, table: table?.id, withTable: Boolean(table), published },
    { revision },
  );
  const report = data?.experiment?.report;
  const latest = report?.contents ?? NO_TABLES;
  if (latest !== contents) setContents(latest);
  return { report, stale: fetching || revision !== finished, error, refetch };
}

interface Reported {
  experimentId: string;
  runs: readonly LiveRun[];
}

const outcomes = ({ experimentId, runs }: Reported): string =>
  experimentId + runs.map((run) => (hasEnded(run) ? run.status : '')).join();

/** Training steps change nothing in a report, and need no redraw. */
export function haveSameOutcomes(before: Reported, after: Reported): boolean {
  return outcomes(before) === outcomes(after);
}
