import type { Pool } from 'pg';
import { rowIdOf, type QueuedWork, type TakenJob } from '../jobs/run-queue.js';

/** A job names one of its runs. These are all of them, as `run`. */
const RUNS_OF_JOBS = `pgboss.job JOIN "Run" named ON named.id = job.data->>'runId'
  JOIN "Run" run ON (run."experimentId", run.job) = (named."experimentId", named.job)`;
const STOCKS_OF_JOBS = `pgboss.job JOIN "ScanStock" stock ON stock.id = job.data->>'scanStockId'`;

/** Statements that change rows give the experiments and scans whose watchers should be told. */
async function changedTopics(pool: Pool, sql: string, values: unknown[] = []): Promise<string[]> {
  return (await pool.query<{ topic: string }>(sql, values)).rows.map(({ topic }) => topic);
}

export async function cancelledRowsOf(
  pool: Pool,
  works: readonly QueuedWork[],
): Promise<{ kind: 'runs' | 'scans'; id: string }[]> {
  if (works.length === 0) return [];
  const { rows } = await pool.query<{ kind: 'runs' | 'scans'; id: string }>(
    `SELECT 'runs' AS kind, run.id FROM "Run" named JOIN "Run" run USING ("experimentId", job)
     WHERE named.id = ANY($1) AND run.status = 'cancelled'
     UNION ALL SELECT 'scans', id FROM "ScanStock" WHERE id = ANY($1) AND status = 'cancelled'`,
    [works.map(rowIdOf)],
  );
  return rows;
}

export interface SilentJob extends TakenJob {
  readonly heardAt: Date;
  /** Its step, or its scanned days. */
  readonly reached: number;
}

export async function findSilentJobs(pool: Pool, seconds: number): Promise<SilentJob[]> {
  const { rows } = await pool.query<SilentJob>(
    `SELECT id, retry_count AS "retryCount", data AS work, coalesce(output, '{}') AS setbacks, heartbeat_on AS "heardAt",
       coalesce(
         (SELECT max(run.step) FROM "Run" named JOIN "Run" run USING ("experimentId", job) WHERE named.id = data->>'runId'),
         (SELECT "scannedDays" FROM "ScanStock" WHERE id = data->>'scanStockId'), 0) AS reached
     FROM pgboss.job WHERE state = 'active' AND heartbeat_on <= now() - make_interval(secs => $1)`,
    [seconds],
  );
  return rows;
}

/** Shows as queued what nobody is working on. A row that is claimed meanwhile has a new attempt, and is left alone. */
export function requeueUnattendedRows(pool: Pool): Promise<string[]> {
  return changedTopics(
    pool,
    `WITH runs AS (
       UPDATE "Run" SET status = 'queued' WHERE status = 'running' AND (id, attempt) IN (
         SELECT id, attempt FROM "Run" WHERE status = 'running'
         EXCEPT SELECT run.id, run.attempt FROM ${RUNS_OF_JOBS} WHERE state = 'active')
       RETURNING "experimentId" AS topic
     ), stocks AS (
       UPDATE "ScanStock" SET status = 'queued' WHERE status = 'running' AND (id, attempt) IN (
         SELECT id, attempt FROM "ScanStock" WHERE status = 'running'
         EXCEPT SELECT stock.id, stock.attempt FROM ${STOCKS_OF_JOBS} WHERE state = 'active')
       RETURNING "scanId"
     ) SELECT * FROM runs UNION SELECT * FROM stocks`,
  );
}

/** Ends some jobs, and fails their unfinished rows with the reason. */
export function failJobs(pool: Pool, which: TakenJob | { waitingIn: string[] }, reason: string): Promise<string[]> {
  const [condition, ...values] =
    'waitingIn' in which
      ? [`state < 'active' AND group_id = ANY($2)`, which.waitingIn]
      : [`state = 'active' AND id = $2 AND retry_count = $3`, which.id, which.retryCount];
  return changedTopics(
    pool,
    `WITH ended AS (DELETE FROM pgboss.job WHERE ${condition} RETURNING data), runs AS (
       UPDATE "Run" run SET status = 'failed', error = $1, "finishedAt" = now()
       FROM ended JOIN "Run" named ON named.id = data->>'runId'
       WHERE (run."experimentId", run.job) = (named."experimentId", named.job) AND run.status IN ('queued', 'running')
       RETURNING run."experimentId" AS topic
     ), stocks AS (
       UPDATE "ScanStock" SET status = 'failed', error = $1
       FROM ended WHERE id = data->>'scanStockId' AND status IN ('queued', 'running') RETURNING "scanId"
     ) SELECT * FROM runs UNION SELECT * FROM stocks`,
    [reason, ...values],
  );
}

/** A row of each queued job that the queue lacks, as after a restore, or when two attempts each yielded to the other. */
export async function findRowsWithoutJob(pool: Pool): Promise<{ isRun: boolean; id: string; position: number }[]> {
  const { rows } = await pool.query<{ isRun: boolean; id: string; position: number }>(
    `(SELECT DISTINCT ON ("experimentId", job) true AS "isRun", id, position
      FROM "Run" JOIN (
        SELECT "experimentId", job FROM "Run" WHERE status = 'queued'
        EXCEPT SELECT "experimentId", named.job FROM pgboss.job JOIN "Run" named ON named.id = data->>'runId'
      ) missing USING ("experimentId", job)
      ORDER BY "experimentId", job, position)
     UNION ALL SELECT false, id, position FROM "ScanStock" stock
     WHERE status = 'queued' AND NOT EXISTS (SELECT FROM pgboss.job WHERE data->>'scanStockId' = stock.id)`,
  );
  return rows;
}
