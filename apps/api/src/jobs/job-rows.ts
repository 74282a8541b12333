import type { Pool } from 'pg';
import { JOB_KINDS, ROW_JOBS, rowIdOf, type JobKind, type QueuedWork, type RowJob } from './row-jobs.js';
import type { QueuedRow, TakenJob } from './run-queue.js';

/** A job names one of its runs. These are all of them, as `run`. */
const RUNS_OF_JOBS = `pgboss.job JOIN "Run" named ON named.id = job.data->>'runId'
  JOIN "Run" run ON (run."experimentId", run.job) = (named."experimentId", named.job)`;

const forRowJobs = (sqlOf: (job: RowJob) => string): string => ROW_JOBS.map(sqlOf).join(' ');
const ALL_TOPICS = `SELECT * FROM runs ${forRowJobs(({ kind }) => `UNION SELECT * FROM ${kind}`)}`;

/** Statements that change rows give the experiments, scans and attributions whose watchers should be told. */
async function changedTopics(pool: Pool, sql: string, values: unknown[] = []): Promise<string[]> {
  return (await pool.query<{ topic: string }>(sql, values)).rows.map(({ topic }) => topic);
}

export async function hasUnfinishedRows(pool: Pool): Promise<boolean> {
  const unfinished = Object.values(JOB_KINDS).map(
    ({ table }) => `EXISTS (SELECT FROM ${table} WHERE status IN ('queued', 'running'))`,
  );
  return (await pool.query(`SELECT WHERE ${unfinished.join(' OR ')}`)).rowCount === 1;
}

export async function cancelledRowsOf(
  pool: Pool,
  works: readonly QueuedWork[],
): Promise<{ kind: JobKind; id: string }[]> {
  if (works.length === 0) return [];
  const { rows } = await pool.query<{ kind: JobKind; id: string }>(
    `SELECT 'runs' AS kind, run.id FROM "Run" named JOIN "Run" run USING ("experimentId", job)
     WHERE named.id = ANY($1) AND run.status = 'cancelled'
     ${forRowJobs(({ kind, table }) => `UNION ALL SELECT '${kind}', id FROM ${table} WHERE id = ANY($1) AND status = 'cancelled'`)}`,
    [works.map(rowIdOf)],
  );
  return rows;
}

export interface SilentJob extends TakenJob {
  readonly heardAt: Date;
  /** Its step, its scanned days or its masked runs. */
  readonly reached: number;
}

export async function findSilentJobs(pool: Pool, seconds: number): Promise<SilentJob[]> {
  const { rows } = await pool.query<SilentJob>(
    `SELECT id, retry_count AS "retryCount", data AS work, coalesce(output, '{}') AS setbacks, heartbeat_on AS "heardAt",
       coalesce(
         (SELECT max(run.step) FROM "Run" named JOIN "Run" run USING ("experimentId", job) WHERE named.id = data->>'runId'),
         ${forRowJobs(({ table, key, reached }) => `(SELECT ${reached} FROM ${table} WHERE id = data->>'${key}'),`)} 0) AS reached
     FROM pgboss.job WHERE state = 'active' AND heartbeat_on <= now() - make_interval(secs => $1)`,
    [seconds],
  );
  return rows;
}

/** Shows as queued what nobody is working on. A row that is claimed meanwhile has a new attempt, and is left alone. */
export function requeueUnattendedRows(pool: Pool): Promise<string[]> {
  const requeueing = ({ kind, table, key, topic }: RowJob): string => `, ${kind} AS (
    UPDATE ${table} SET status = 'queued' WHERE status = 'running' AND (id, attempt) IN (
      SELECT id, attempt FROM ${table} WHERE status = 'running'
      EXCEPT SELECT own.id, own.attempt FROM pgboss.job JOIN ${table} own ON own.id = data->>'${key}' WHERE state = 'active')
    RETURNING ${topic})`;
  return changedTopics(
    pool,
    `WITH runs AS (
       UPDATE "Run" SET status = 'queued' WHERE status = 'running' AND (id, attempt) IN (
         SELECT id, attempt FROM "Run" WHERE status = 'running'
         EXCEPT SELECT run.id, run.attempt FROM ${RUNS_OF_JOBS} WHERE state = 'active')
       RETURNING "experimentId" AS topic
     ) ${forRowJobs(requeueing)} ${ALL_TOPICS}`,
  );
}

/** Ends some jobs, and fails their unfinished rows with the reason. */
export function failJobs(pool: Pool, which: TakenJob | { waitingIn: string[] }, reason: string): Promise<string[]> {
  const [condition, ...values] =
    'waitingIn' in which
      ? [`state < 'active' AND group_id = ANY($2)`, which.waitingIn]
      : [`state = 'active' AND id = $2 AND retry_count = $3`, which.id, which.retryCount];
  const failing = ({ kind, table, key, topic }: RowJob): string => `, ${kind} AS (
    UPDATE ${table} SET status = 'failed', error = $1
    FROM ended WHERE id = data->>'${key}' AND status IN ('queued', 'running') RETURNING ${topic})`;
  return changedTopics(
    pool,
    `WITH ended AS (DELETE FROM pgboss.job WHERE ${condition} RETURNING data), runs AS (
       UPDATE "Run" run SET status = 'failed', error = $1, "finishedAt" = now()
       FROM ended JOIN "Run" named ON named.id = data->>'runId'
       WHERE (run."experimentId", run.job) = (named."experimentId", named.job) AND run.status IN ('queued', 'running')
       RETURNING run."experimentId" AS topic
     ) ${forRowJobs(failing)} ${ALL_TOPICS}`,
    [reason, ...values],
  );
}

/** A row of each queued job that the queue lacks. */
export async function findRowsWithoutJob(pool: Pool): Promise<(QueuedRow & { kind: JobKind })[]> {
  const lacking = ({ kind, table, key, position }: RowJob): string => `
    UNION ALL SELECT '${kind}', id, ${position} FROM ${table} own
    WHERE status = 'queued' AND NOT EXISTS (SELECT FROM pgboss.job WHERE data->>'${key}' = own.id)`;
  const { rows } = await pool.query<QueuedRow & { kind: JobKind }>(
    `(SELECT DISTINCT ON ("experimentId", job) 'runs' AS kind, id, position
      FROM "Run" JOIN (
        SELECT "experimentId", job FROM "Run" WHERE status = 'queued'
        EXCEPT SELECT "experimentId", named.job FROM pgboss.job JOIN "Run" named ON named.id = data->>'runId'
      ) missing USING ("experimentId", job)
      ORDER BY "experimentId", job, position)
     ${forRowJobs(lacking)}`,
  );
  return rows;
}
