import { DAY_SECONDS } from '@lobscope/market/time';
import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { fromPrisma, PgBoss, type JobAttempt } from 'pg-boss';
import type { Database } from '../database/database.js';
import { oneAtATime } from '../database/one-at-a-time.js';
import { Prisma } from '../generated/client.js';
import { log } from '../log.js';
import { WORKER_TOPICS, type Changes } from '../server/changes.js';
import type { Outcome } from './attempt.js';
import { failJobs, findRowsWithoutJob } from './job-rows.js';
import { JOB_KINDS, type JobKind, type QueuedWork } from './row-jobs.js';

const RUNS = 'runs';
/** pg-boss would count a stop or an outage as an attempt too, so it never gives up, and `Setbacks` decide. */
const NO_RETRY_LIMIT = 2 ** 31 - 1;

export interface QueuedRow {
  readonly id: string;
  readonly position: number;
}

/** What has gone wrong with a job so far. */
interface Setbacks {
  readonly crashes?: number;
  /** Deaths of its worker since it last got further than `reached`, which is a step or a count of days or runs. */
  readonly losses?: number;
  readonly reached?: number;
}

export interface TakenJob extends JobAttempt {
  readonly work: QueuedWork;
  readonly setbacks: Setbacks;
}

/** One person's jobs for one backend, which pg-boss knows as a group. */
export interface Lane {
  readonly group: string;
  readonly backend: BackendRequest;
  readonly authorId: string;
  readonly queued: number;
  readonly active: number;
}

export interface Executor {
  /** Rejects where another attempt may go better. Interrupted work is left as queued. */
  execute(id: string, interruption: AbortSignal): Promise<Outcome>;
  /** Stops work on a row that already says that it has ended. */
  abort(id: string): void;
  /** Deletes what jobs that have ended no longer need. */
  cleanUp?(): void;
}

/** The pg-boss queue of runs, scans and attributions. A job only names its row, which is the record of what happened. */
export class RunQueue implements AsyncDisposable {
  private constructor(
    private readonly boss: PgBoss,
    private readonly database: Database,
    private readonly changes: Changes | undefined,
  ) {}

  static async open(database: Database, changes?: Changes, { migrate = true } = {}): Promise<RunQueue> {
    const boss = new PgBoss({
      db: { executeSql: (text, values) => database.pool.query(text, values) },
      backend: database.isEmbedded ? 'pglite' : 'postgres',
      migrate,
      schedule: false,
      supervise: false,
      registerInstance: false,
    });
    boss.on('error', (err) => log.warn({ err }, 'The queue could not be read'));
    const install = async (): Promise<void> => {
      await boss.start();
      // A queued run waits however long the server is off.
      await boss.createQueue(RUNS, { retentionSeconds: 3650 * DAY_SECONDS });
    };
    // pg-boss's own lock does not stop two new servers from both creating its schema.
    await (migrate ? oneAtATime(database, 'installing the queue', install) : boss.start());
    return new RunQueue(boss, database, changes);
  }

  /** The jobs are stored or lost together with the rest of the transaction. */
  async add(kind: JobKind, rows: readonly QueuedRow[], transaction: Prisma.TransactionClient): Promise<void> {
    if (rows.length === 0) return;
    const { key, withLaunch } = JOB_KINDS[kind];
    const groups = await transaction.$queryRaw<{ id: string; group: string }[]>`
      SELECT own.id, "requestedBackend" || ':' || "authorId" AS group
      FROM ${Prisma.raw(withLaunch)} WHERE own.id = ANY(${rows.map(({ id }) => id)}::text[])`;
    const groupOf = new Map(groups.map(({ id, group }) => [id, group]));
    // Jobs of one transaction share a creation time, so priority gives them their order. It also lets a person's small
    // experiment in ahead of the tail of their large one.
    const jobs = rows.map(({ id, position }) => ({
      id,
      data: { [key]: id },
      priority: -position,
      group: { id: groupOf.get(id)! },
      retryLimit: NO_RETRY_LIMIT,
    }));
    await this.boss.insert(RUNS, jobs, { db: fromPrisma(transaction) });
  }

  /** Gives a job to each queued row that lacks one, as after a restore, or when two attempts each yielded to the other. */
  async addMissing(): Promise<void> {
    const { pool, prisma } = this.database;
    for (const [kind, rows] of Map.groupBy(await findRowsWithoutJob(pool), ({ kind }) => kind)) {
      await this.add(kind, rows, prisma);
      this.wake();
    }
  }

  /** Drops the jobs that these rows name, which would otherwise each be taken only to find their rows ended. */
  async remove(rowIds: string[]): Promise<void> {
    if (rowIds.length > 0) await this.boss.deleteJob(RUNS, rowIds);
  }

  /** Spares new jobs the wait for the next poll, on every machine. */
  wake(): void {
    this.changes?.publish(WORKER_TOPICS.queued);
  }

  async lanes(): Promise<Lane[]> {
    const { rows } = await this.database.pool.query<Lane>(
      `SELECT group_id AS group, split_part(group_id, ':', 1) AS backend,
         substr(group_id, strpos(group_id, ':') + 1) AS "authorId",
         count(*) FILTER (WHERE state < 'active')::int AS queued, count(*) FILTER (WHERE state = 'active')::int AS active
       FROM pgboss.job WHERE name = $1 AND state <= 'active' GROUP BY group_id`,
      [RUNS],
    );
    return rows;
  }

  /** The first job of the wanted lanes, unless other workers have emptied them. */
  async take(wanted: readonly Lane[], all: readonly Lane[]): Promise<TakenJob | undefined> {
    const ignoreGroups = all.filter((lane) => !wanted.includes(lane)).map(({ group }) => group);
    const [job] = await this.boss.fetch<QueuedWork>(RUNS, { ignoreGroups, includeMetadata: true });
    if (!job) return undefined;
    const taken = { id: job.id, retryCount: job.retryCount, work: job.data, setbacks: job.output ?? {} };
    if (wanted.some(({ group }) => group === job.groupId)) return taken;
    // Its lane is newer than the list.
    await this.giveBack(taken);
    return undefined;
  }

  /** Says that the jobs are being worked on, and gives the ids of those that have not been taken away. */
  async keep(jobs: TakenJob[]): Promise<string[]> {
    return jobs.length > 0 ? ((await this.boss.touch(RUNS, jobs)).settled ?? []) : [];
  }

  /** Like `giveBack`, it does nothing to a job that has been taken away since. */
  async end(job: TakenJob): Promise<void> {
    await this.boss.deleteJob(RUNS, job);
  }

  /** The job keeps its place. */
  async giveBack(job: TakenJob, setbacks = job.setbacks): Promise<void> {
    await this.boss.fail(RUNS, job, setbacks);
    this.wake();
  }

  /** Ends a job that has not been taken away since, or all that wait in some lanes, and fails their unfinished rows. */
  async fail(which: TakenJob | { waitingIn: string[] }, reason: string): Promise<void> {
    for (const topic of await failJobs(this.database.pool, which, reason)) this.changes?.publish(topic);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.boss.stop({ close: false });
  }
}
