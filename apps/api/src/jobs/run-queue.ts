import { fromPrisma, PgBoss, type Job } from 'pg-boss';
import type { Database } from '../database/database.js';
import type { Prisma } from '../generated/client.js';
import type { RunExecutor } from './run-executor.js';

const RUNS = 'runs';
const GIVEN_UP = 'runs-given-up';
const ATTEMPTS = 3;
const DAY_SECONDS = 86_400;

interface RunJob {
  readonly runId: string;
}

/** The pg-boss queue of runs. A job only names its run, whose row is the record of what happened. */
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
  async add(runs: readonly { id: string; position: number }[], transaction: Prisma.TransactionClient): Promise<void> {
    // Jobs of one transaction share a creation time, so priority gives them their order. It also lets a small
    // experiment in ahead of the tail of a large one.
    const jobs = runs.map(({ id, position }) => ({ data: { runId: id } satisfies RunJob, priority: -position }));
    await this.boss.insert(RUNS, jobs, { db: fromPrisma(transaction) });
  }

  /** Spares new jobs the wait for the next poll. */
  wake(): void {
    for (const id of this.workerIds) this.boss.notifyWorker(id);
  }

  async work(executor: RunExecutor, concurrentRuns: number): Promise<void> {
    const execute = async ([job]: Job<RunJob>[]): Promise<void> => {
      const outcome = await executor.execute(job.data.runId, AbortSignal.any([job.signal, this.stopping.signal]));
      // A new job, so that stopping the server costs the run none of its attempts.
      if (outcome === 'interrupted' && !job.signal.aborted) await this.boss.send(RUNS, job.data);
      this.wake();
    };
    for (let slot = 0; slot < concurrentRuns; slot++) this.workerIds.push(await this.boss.work(RUNS, execute));
    await this.boss.work<RunJob>(GIVEN_UP, ([job]) => executor.giveUp(job.data.runId, ATTEMPTS));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.boss.offWork(RUNS, { wait: false });
    this.stopping.abort();
    await this.boss.stop({ close: false });
  }
}
