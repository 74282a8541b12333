import type { Pool } from 'pg';
import { readMigrations, requireMigrations } from '../database/migrations.js';
import { isDatabaseOutage, Refusal } from '../errors.js';
import { VERSION } from '../installation.js';

const VERSIONS = `SELECT (SELECT count(*)::int FROM _prisma_migrations) AS applied,
  (SELECT version FROM "Worker" WHERE "isServer" ORDER BY "startedAt" DESC LIMIT 1) AS release`;

/** Gives a quick check that the database still has this release's tables, and that its latest server is this release. */
export async function prepareFitCheck(pool: Pool): Promise<() => Promise<void>> {
  const migrations = await readMigrations();
  return async () => {
    const { rows } = await pool.query<{ applied: number; release: string | null }>(VERSIONS).catch(async (error) => {
      if (!isDatabaseOutage(error)) await requireMigrations(pool, migrations);
      throw error;
    });
    const [{ applied, release }] = rows;
    if (applied !== migrations.length) await requireMigrations(pool, migrations);
    if (release !== null && release !== VERSION) {
      const cure = "Install the server's release on this machine.";
      throw new Refusal('CONFLICT', `The server is lobscope ${release}, and this worker is ${VERSION}. ${cure}`);
    }
  };
}
