/** The kinds of job that have one row each, unlike a training. The SQL names are constants, never a user's text. */
export const ROW_JOBS = [
  {
    kind: 'scans',
    table: '"ScanStock"',
    key: 'scanStockId',
    topic: '"scanId"',
    reached: '"scannedDays"',
    position: 'position',
  },
  {
    kind: 'attributions',
    table: '"Attribution"',
    key: 'attributionId',
    topic: 'id',
    reached: '"doneRuns"',
    position: '0',
  },
] as const;

export type RowJob = (typeof ROW_JOBS)[number];
export type JobKind = 'runs' | RowJob['kind'];

export type QueuedWork =
  { readonly runId: string } | { readonly scanStockId: string } | { readonly attributionId: string };

export function rowIdOf(work: QueuedWork): string {
  return 'runId' in work ? work.runId : 'scanStockId' in work ? work.scanStockId : work.attributionId;
}

export function kindOf(work: QueuedWork): JobKind {
  return ROW_JOBS.find(({ key }) => key in work)?.kind ?? 'runs';
}
