import type { Pool } from 'pg';
import { log } from '../log.js';
import { dropChangeLog } from './snapshot.js';

const VACUUM_MS = 5 * 60_000;
const CHECKPOINT_MS = 5000;
const IS_LOG_LONG = `
  SELECT FROM pg_control_checkpoint()
  WHERE pg_current_wal_lsn() - redo_lsn > pg_size_bytes(current_setting('max_wal_size'))`;

/** PGlite has no autovacuum, and no checkpointer either: its write-ahead log would grow until it was closed. */
export function vacuumRegularly(pool: Pool): Disposable {
  // One table at a time, so that other queries get their turn.
  async function vacuum(): Promise<void> {
    await dropChangeLog(pool);
    const { rows } = await pool.query<{ name: string }>(
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pgboss')`,
    );
    for (const { name } of rows) if (!pool.ending) await pool.query(`VACUUM (ANALYZE) ${name}`);
  }
  async function checkpoint(): Promise<void> {
    if ((await pool.query(IS_LOG_LONG)).rowCount && !pool.ending) await pool.query('CHECKPOINT');
  }
  const timers = [repeat(vacuum, VACUUM_MS), repeat(checkpoint, CHECKPOINT_MS)];
  return { [Symbol.dispose]: () => timers.forEach(clearInterval) };
}

function repeat(work: () => Promise<void>, intervalMs: number): NodeJS.Timeout {
  const report = (err: unknown): void => log.warn({ err }, 'Upkeep of the embedded database failed.');
  return setInterval(() => void work().catch(report), intervalMs).unref();
}
