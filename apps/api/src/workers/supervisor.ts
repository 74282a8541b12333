import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Database } from '../database/database.js';
import { isDatabaseOutage } from '../errors.js';
import { findSilentJobs, requeueUnattendedRows, type SilentJob } from '../jobs/job-rows.js';
import type { RunQueue } from '../jobs/run-queue.js';
import { log } from '../log.js';
import type { Changes } from '../server/changes.js';
import { BEAT_MS, forgetOldWorkers, readWorkers, SILENCE_SECONDS } from './presence.js';
import { Routine } from './routine.js';
import { strandingOf } from './stranding.js';

const MOST_LOSSES = 5;
const ROUNDS_PER_AUDIT = 10;
const PATIENCE_HOURS = 24;
/** After an outage, living workers get this long to be heard from. */
const GRACE_MS = 1.5 * BEAT_MS;

/**
 * The server's watch over the queue: it takes jobs back from dead workers, and fails those that nobody can do.
 * pg-boss's own would blame every running job for an outage of the database.
 */
export class Supervisor implements AsyncDisposable {
  private readonly routine: Routine;
  private readonly strandedSinceMs = new Map<BackendRequest, number>();
  private rounds = 0;
  /** Both by the database's clock. */
  private lastRoundMs: number | undefined;
  private outageEndMs = 0;

  constructor(
    private readonly database: Database,
    private readonly queue: RunQueue,
    private readonly changes: Changes,
  ) {
    this.routine = new Routine(
      BEAT_MS,
      () => this.round(),
      (err) => isDatabaseOutage(err) || log.error({ err }, 'The queue could not be checked'),
    );
  }

  /** Clears up after the last server, where no other process can be using the database. */
  static async takeOver(database: Database, queue: RunQueue): Promise<void> {
    await database.pool.query('DELETE FROM "Worker"');
    for (const job of await findSilentJobs(database.pool, 0)) await blameLoss(queue, job);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.routine[Symbol.asyncDispose]();
  }

  private async round(): Promise<void> {
    const { pool } = this.database;
    if (await this.isSteady()) {
      for (const job of await findSilentJobs(pool, SILENCE_SECONDS)) {
        if (job.heardAt.getTime() < this.outageEndMs) await this.queue.giveBack(job);
        else await blameLoss(this.queue, job);
      }
      await this.failStranded();
    }
    for (const topic of await requeueUnattendedRows(pool)) this.changes.publish(topic);
    if (this.rounds++ % ROUNDS_PER_AUDIT === 0) {
      await forgetOldWorkers(pool);
      await this.queue.addMissing();
    }
  }

  /** The database has been away if it has restarted, or if this missed its rounds, as it also does on a laptop asleep. */
  private async isSteady(): Promise<boolean> {
    const { rows } = await this.database.pool.query<{ now: Date; started: Date }>(
      'SELECT now(), pg_postmaster_start_time() AS started',
    );
    const nowMs = rows[0].now.getTime();
    const hasMissedRounds = nowMs - (this.lastRoundMs ?? nowMs) > 1000 * SILENCE_SECONDS - 2 * BEAT_MS;
    const startMs = this.database.isEmbedded ? 0 : rows[0].started.getTime();
    this.outageEndMs = hasMissedRounds ? nowMs : Math.max(this.outageEndMs, startMs);
    this.lastRoundMs = nowMs;
    return nowMs - this.outageEndMs > GRACE_MS;
  }

  private async failStranded(): Promise<void> {
    const waiting = Map.groupBy(
      (await this.queue.lanes()).filter(({ queued }) => queued > 0),
      ({ backend }) => backend,
    );
    const workers = waiting.size > 0 ? await readWorkers(this.database.pool) : [];
    const steadySeconds = (this.lastRoundMs! - this.outageEndMs) / 1000;
    const earlier = new Map(this.strandedSinceMs);
    this.strandedSinceMs.clear();
    for (const [backend, lanes] of waiting) {
      const stranding = strandingOf(backend, workers, steadySeconds);
      if (!stranding) continue;
      const sinceMs = earlier.get(backend) ?? Date.now();
      this.strandedSinceMs.set(backend, sinceMs);
      if (!stranding.isHopeless && Date.now() - sinceMs < PATIENCE_HOURS * 3_600_000) continue;
      const reason = `${stranding.isHopeless ? '' : `It waited for ${PATIENCE_HOURS} hours. `}${stranding.reason}`;
      await this.queue.fail({ waitingIn: lanes.map(({ group }) => group) }, reason);
    }
  }
}

/** A job may be what kills its workers, but one that gets further each time will end. */
async function blameLoss(queue: RunQueue, job: SilentJob): Promise<void> {
  const { losses: earlier = 0, reached = 0 } = job.setbacks;
  const losses = job.reached > reached ? 1 : earlier + 1;
  log.warn({ ...job.work, losses }, 'A job lost its worker');
  if (losses >= MOST_LOSSES) {
    const reason = `The process working on it died ${losses} times without getting further, which often means that the machine ran out of memory.`;
    return queue.fail(job, reason);
  }
  await queue.giveBack(job, { ...job.setbacks, losses, reached: Math.max(reached, job.reached) });
}
