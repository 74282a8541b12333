import { randomUUID } from 'node:crypto';
import type { Pool } from 'pg';
import { VERSION } from '../installation.js';
import type { QueuedWork } from '../jobs/row-jobs.js';
import type { Abilities, Place, Verdicts } from './abilities.js';

export const BEAT_MS = 2000;
/** A worker or a job that is silent for this long is taken for dead. */
export const SILENCE_SECONDS = 10;

interface WorkerReport {
  readonly devices: Abilities['devices'];
  readonly verdicts: Verdicts;
  readonly jobs: readonly (QueuedWork & { readonly place: Place })[];
}

export interface WorkerRow extends WorkerReport {
  readonly id: string;
  readonly name: string;
  readonly isServer: boolean;
  readonly version: string;
  readonly startedAt: Date;
  readonly seenAt: Date;
  readonly silentSeconds: number;
  readonly state: 'online' | 'lost' | 'stopped';
}

/** This process's row among the workers. */
export class Presence {
  private readonly id = randomUUID();

  constructor(
    private readonly pool: Pool,
    private readonly self: { readonly name: string; readonly isServer: boolean },
  ) {}

  async report(report: WorkerReport): Promise<void> {
    await this.pool.query(
      `INSERT INTO "Worker" (id, name, "isServer", version, report) VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (id) DO UPDATE SET report = excluded.report, "seenAt" = now()`,
      [this.id, this.self.name, this.self.isServer, VERSION, JSON.stringify(report)],
    );
  }

  async leave(): Promise<void> {
    await this.pool.query('UPDATE "Worker" SET "stoppedAt" = now(), "seenAt" = now() WHERE id = $1', [this.id]);
  }
}

export async function readWorkers(pool: Pool): Promise<WorkerRow[]> {
  const { rows } = await pool.query<Omit<WorkerRow, keyof WorkerReport> & { report: WorkerReport }>(
    `SELECT id, name, "isServer", version, report, "startedAt", "seenAt",
       greatest(0, extract(epoch FROM now() - "seenAt"))::float AS "silentSeconds",
       CASE WHEN "stoppedAt" IS NOT NULL THEN 'stopped'
         WHEN "seenAt" < now() - make_interval(secs => $1) THEN 'lost' ELSE 'online' END AS state
     FROM "Worker" ORDER BY "isServer" DESC, name, "startedAt" DESC`,
    [SILENCE_SECONDS],
  );
  return rows.map(({ report, ...row }) => ({ ...row, ...report }));
}

/** A worker that was lost stays listed for a day, and one that was stopped for an hour. */
export async function forgetOldWorkers(pool: Pool): Promise<void> {
  await pool.query(
    `DELETE FROM "Worker" WHERE "seenAt" < now() - interval '1 day' OR "stoppedAt" < now() - interval '1 hour'`,
  );
}
