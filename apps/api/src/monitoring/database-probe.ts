import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from 'pg';

const PATIENCE_MS = 2000;
/** A connection that has gone dead is dropped after this long, so that a later probe gets a new one. */
const PROBE = { text: 'SELECT 1', query_timeout: 30_000 };

/** Has one query out at most, however many ask and however long the database hangs. */
export class DatabaseProbe {
  private pending: Promise<boolean> | undefined;

  constructor(private readonly pool: Pool) {}

  answers(): Promise<boolean> {
    this.pending ??= this.pool
      .query(PROBE)
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.pending = undefined));
    return Promise.race([this.pending, sleep(PATIENCE_MS, false, { ref: false })]);
  }
}
