import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ClientBase, Pool } from 'pg';
import { Refusal } from '../errors.js';
import { ROOT } from '../installation.js';
import { inTransaction } from './transaction.js';

export const MIGRATIONS_FOLDER = join(ROOT, 'prisma', 'migrations');

/** The lock and table are Prisma's own, so that its tools can read the history. */
const ADVISORY_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(MIGRATIONS_FOLDER, { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
  return Promise.all(
    names.map(async (name) => ({ name, sql: await readFile(join(MIGRATIONS_FOLDER, name, 'migration.sql'), 'utf8') })),
  );
}

/** Applies all the missing migrations or none, and returns their names. */
export function applyMigrations(pool: Pool, migrations: readonly Migration[]): Promise<string[]> {
  return inTransaction(pool, (client) => migrateWithin(client, migrations));
}

/** The same, as part of the caller's transaction. */
export async function migrateWithin(client: ClientBase, migrations: readonly Migration[]): Promise<string[]> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [ADVISORY_LOCK]);
  await client.query(CREATE_HISTORY);
  const missing = await findMissing(client, migrations);
  for (const { name, sql } of missing) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum(sql), name],
    );
  }
  return missing.map(({ name }) => name);
}

/** Refuses a database whose migrations are not exactly these. */
export async function requireMigrations(database: Pool | ClientBase, migrations: readonly Migration[]): Promise<void> {
  const { rows } = await database.query<{ name: string | null }>(`SELECT to_regclass('_prisma_migrations') AS name`);
  if (rows[0].name === null) {
    throw new Refusal('CONFLICT', 'The database holds no lobscope installation. Start `lobscope serve` on it first.');
  }
  const [missing] = await findMissing(database, migrations);
  if (missing) {
    throw new Refusal(
      'CONFLICT',
      `The database lacks the migration ${missing.name}, so it belongs to an older lobscope. Upgrade the server first.`,
    );
  }
}

async function findMissing(client: Pool | ClientBase, migrations: readonly Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations',
  );
  for (const applied of rows) {
    const known = migrations.find(({ name }) => name === applied.name);
    if (!known) {
      throw new Refusal(
        'CONFLICT',
        `The database has the migration ${applied.name}, so it belongs to a newer lobscope or to another program.`,
      );
    }
    if (checksum(known.sql) !== applied.checksum) {
      throw new Refusal('CONFLICT', `The migration ${known.name} was edited after it was applied to this database.`);
    }
  }
  return migrations.filter(({ name }) => !rows.some((applied) => applied.name === name));
}

export function checksum(sql: string): string {
  return createHash('sha256').update(sql).digest('hex');
}
