import { useState } from 'react';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import type { LiveRun } from '@/runs/live-runs';
import { useThrottled } from '@/ui/use-paced';
import { ReportQuery, type Report, type TableEntry } from './report-query';
import { useTableChoice } from './table-choice';

/** A report takes the server longer the more runs it covers, and that time is taken from training. */
const REFRESH_MS = { least: 3000, perFinishedRun: 80 };

const NO_TABLES: readonly TableEntry[] = [];

interface LiveReport {
  /** The last one stays while the next is made. */
  readonly report: Report | undefined;
  /** Whether a newer report is on its way. */
  readonly stale: boolean;
  readonly error: string | undefined;
  readonly refetch: () => void;
}

export function useReport(id: string, runs: readonly LiveRun[], horizon: number): LiveReport {
  const finished = runs.filter(({ status }) => status === 'finished').length;
  const intervalMs = runs.every(hasEnded) ? 0 : Math.max(REFRESH_MS.least, finished * REFRESH_MS.perFinishedRun);
  const revision = useThrottled(finished, intervalMs);

  // The server refuses a table that the report lacks, so the choice is made from the last answer's contents.
  const [contents, setContents] = useState(NO_TABLES);
  const { table, published } = useTableChoice(contents, horizon);
  const { data, error, fetching, refetch } = useData(
    ReportQuery,
    { id, table: table?.id, withTable: Boolean(table), published },
    { revision },
  );
  const report = data?.experiment?.report;
  const latest = report?.contents ?? NO_TABLES;
  if (latest !== contents) setContents(latest);
  return { report, stale: fetching || revision !== finished, error, refetch };
}
