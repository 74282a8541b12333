import type { Pool } from 'pg';
import { log } from '../log.js';

const INTERVAL_MS = 5 * 60_000;

/** PGlite has no autovacuum. One table at a time, so that other queries get their turn. */
export function vacuumRegularly(pool: Pool): Disposable {
  async function vacuum(): Promise<void> {
    const { rows } = await pool.query<{ name: string }>(
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pgboss')`,
    );
    for (const { name } of rows) if (!pool.ending) await pool.query(`VACUUM (ANALYZE) ${name}`);
  }
  const timer = setInterval(
    () => void vacuum().catch((err: unknown) => log.error({ err }, 'Vacuuming failed.')),
    INTERVAL_MS,
  ).unref();
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
