import { fromPrisma, PgBoss, type Job } from 'pg-boss';
import type { Database } from '../database/database.js';
import type { Prisma } from '../generated/client.js';
import type { Outcome } from './attempt.js';

const RUNS = 'runs';
const GIVEN_UP = 'runs-given-up';
const ATTEMPTS = 3;
const DAY_SECONDS = 86_400;

type QueuedWork = { readonly runId: string } | { readonly scanStockId: string };

interface QueuedRow {
  readonly id: string;
  readonly position: number;
}

export interface Executor {
  /** Rejects where another attempt may go better. Interrupted work is left as queued. */
  execute(id: string, interruption: AbortSignal): Promise<Outcome>;
  /** Ends work that has used up its attempts. */
  giveUp(id: string, attempts: number): Promise<void>;
}

/** The pg-boss queue of runs and scans. A job only names its row, which is the record of what happened. */
export class RunQueue implements AsyncDisposable {
  private readonly stopping = new AbortController();
  private readonly workerIds: string[] = [];

  private constructor(private readonly boss: PgBoss) {}

  static async open({ pool, isEmbedded }: Database): Promise<RunQueue> {
    const boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      backend: isEmbedded ? 'pglite' : 'postgres',
      schedule: false,
      // With the heartbeat, these bound how long a run whose server died shows as running.
      superviseIntervalSeconds: 3,
      monitorIntervalSeconds: 3,
    });
    boss.on('error', console.error);
    await boss.start();
    await boss.createQueue(GIVEN_UP, { retentionSeconds: 365 * DAY_SECONDS });
    await boss.createQueue(RUNS, {
      heartbeatSeconds: 10,
      retryLimit: ATTEMPTS - 1,
      deadLetter: GIVEN_UP,
      // The most that pg-boss allows. A queued run waits however long the server is off.
      expireInSeconds: 14 * DAY_SECONDS,
      retentionSeconds: 3650 * DAY_SECONDS,
    });
    return new RunQueue(boss);
  }

  /** The jobs are stored or lost together with the rest of the transaction. */
  add(runs: readonly QueuedRow[], transaction: Prisma.TransactionClient): Promise<void> {
    return this.insert(runs, (runId) => ({ runId }), transaction);
  }

  addScan(stocks: readonly QueuedRow[], transaction: Prisma.TransactionClient): Promise<void> {
    return this.insert(stocks, (scanStockId) => ({ scanStockId }), transaction);
  }

  /** Drops the jobs that these rows name, which would otherwise each be taken only to find their rows ended. */
  async remove(rowIds: string[]): Promise<void> {
    if (rowIds.length > 0) await this.boss.deleteJob(RUNS, rowIds);
  }

  /** Spares new jobs the wait for the next poll. */
  wake(): void {
    for (const id of this.workerIds) this.boss.notifyWorker(id);
  }

  async work(executors: Record<'runs' | 'scans', Executor>, concurrentJobs: number): Promise<void> {
    const route = (work: QueuedWork): [Executor, string] =>
      'runId' in work ? [executors.runs, work.runId] : [executors.scans, work.scanStockId];
    const execute = async ([job]: Job<QueuedWork>[]): Promise<void> => {
      const [executor, id] = route(job.data);
      const outcome = await executor.execute(id, AbortSignal.any([job.signal, this.stopping.signal]));
      // A new job, so that stopping the server costs the work none of its attempts.
      if (outcome === 'interrupted' && !job.signal.aborted) await this.boss.send(RUNS, job.data);
      this.wake();
    };
    for (let slot = 0; slot < concurrentJobs; slot++) this.workerIds.push(await this.boss.work(RUNS, execute));
    await this.boss.work<QueuedWork>(GIVEN_UP, ([job]) => {
      const [executor, id] = route(job.data);
      return executor.giveUp(id, ATTEMPTS);
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.boss.offWork(RUNS, { wait: false });
    this.stopping.abort();
    await this.boss.stop({ close: false });
  }

  private async insert(
    rows: readonly QueuedRow[],
    workOf: (id: string) => QueuedWork,
    transaction: Prisma.TransactionClient,
  ): Promise<void> {
    // Jobs of one transaction share a creation time, so priority gives them their order. It also lets a small
    // experiment in ahead of the tail of a large one.
    const jobs = rows.map(({ id, position }) => ({ id, data: workOf(id), priority: -position }));
    await this.boss.insert(RUNS, jobs, { db: fromPrisma(transaction) });
  }
}
