/**
 * Each kind of job, with the table of its rows and the `key` under which a job names one. `withLaunch` has that table as
 * `own`, beside its author and backend. The SQL is constant, never a user's text.
 */
export const JOB_KINDS = {
  runs: {
    table: '"Run"',
    key: 'runId',
    withLaunch: '"Run" own JOIN "Experiment" launch ON launch.id = "experimentId"',
  },
  scans: {
    table: '"ScanStock"',
    key: 'scanStockId',
    withLaunch: '"ScanStock" own JOIN "Scan" launch ON launch.id = "scanId"',
  },
  attributions: { table: '"Attribution"', key: 'attributionId', withLaunch: '"Attribution" own' },
} as const;

/**
 * The kinds that have one row each, unlike a training, with SQL for the `topic` that its watchers listen to, how far it
 * has `reached`, and its `position` in its launch.
 */
export const ROW_JOBS = [
  { kind: 'scans', ...JOB_KINDS.scans, topic: '"scanId"', reached: '"scannedDays"', position: 'position' },
  { kind: 'attributions', ...JOB_KINDS.attributions, topic: 'id', reached: '"doneRuns"', position: '0' },
] as const;

export type JobKind = keyof typeof JOB_KINDS;
export type RowJob = (typeof ROW_JOBS)[number];

export type QueuedWork =
  { readonly runId: string } | { readonly scanStockId: string } | { readonly attributionId: string };

export function rowIdOf(work: QueuedWork): string {
  return 'runId' in work ? work.runId : 'scanStockId' in work ? work.scanStockId : work.attributionId;
}

export function kindOf(work: QueuedWork): JobKind {
  return ROW_JOBS.find(({ key }) => key in work)?.kind ?? 'runs';
}
