import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientBase, Pool } from 'pg';
import type { Database } from '../database/database.js';
import { readMigrations } from '../database/migrations.js';
import { dropChangeLog } from '../database/snapshot.js';
import { readTables, sqlNames, type Table } from '../database/tables.js';
import { inTransaction } from '../database/transaction.js';
import { Refusal } from '../errors.js';
import { JOB_KINDS } from '../jobs/row-jobs.js';
import type { RunQueue } from '../jobs/run-queue.js';
import type { BackupContent } from './backup-file.js';
import { load } from './load.js';

const LOCKING_MS = 30_000;
const LOCK_NOT_AVAILABLE = '55P03';

const HELD = `SELECT
  EXISTS (TABLE "Stock") AS stocks,
  EXISTS (TABLE "Experiment") AS experiments,
  EXISTS (TABLE "ColumnMapping") AS "saved mappings",
  EXISTS (TABLE "BrokerGrouping") AS "groupings of brokers",
  EXISTS (TABLE "Broker") OR EXISTS (TABLE "ListedSector") AS "imported lists",
  EXISTS (SELECT FROM "Import" WHERE status IN ('queued', 'running')) AS "an import under way",
  EXISTS (SELECT FROM "User" WHERE id <> 'owner') AS "accounts besides the first owner"`;

/** An import's files are gone, and so are the workers that had the rest. */
const TAKE_UP_UNFINISHED = `
  UPDATE "Import" SET status = 'failed', "errorCode" = 'CONFLICT',
    error = 'This import was under way when the backup was made. Nothing of it was stored.'
  WHERE status IN ('queued', 'running');
  ${Object.values(JOB_KINDS)
    .map(({ table }) => `UPDATE ${table} SET status = 'queued' WHERE status = 'running'`)
    .join(';')}`;

/** With no work stored, no server or worker has a run, an import or a cached result that a restore would outdate. */
export async function requireNoWork(database: Pool | ClientBase): Promise<void> {
  const { rows } = await database.query<Record<string, boolean>>(HELD);
  const held = Object.keys(rows[0]).filter((kind) => rows[0][kind]);
  if (held.length === 0) return;
  throw new Refusal(
    'CONFLICT',
    `This installation holds ${new Intl.ListFormat('en-GB').format(held)}, and a restore overwrites nothing. ` +
      'Restore into a new LOBSCOPE_HOME, or an empty database at DATABASE_URL.',
  );
}

/** One transaction, so that it is all or nothing however it ends. */
export async function restore(database: Database, queue: RunQueue, content: BackupContent): Promise<void> {
  const { pool } = database;
  const migrations = await readMigrations();
  if (database.isEmbedded) await dropChangeLog(pool);
  await inTransaction(pool, async (client) => {
    await lockAll(client, await readTables(client, migrations));
    await requireNoWork(client);
    await load(client, content, migrations);
    await client.query(TAKE_UP_UNFINISHED);
  });
  // The queue's tables are no part of a backup. Where this is cut short, the server's next audit of the queue does it.
  await queue.addMissing();
}

/** All at once or none: waiting for one while holding another would deadlock with the queue's own queries. */
async function lockAll(client: ClientBase, tables: readonly Table[]): Promise<void> {
  await client.query('SAVEPOINT unlocked');
  for (const deadlineMs = performance.now() + LOCKING_MS; performance.now() < deadlineMs; await sleep(20)) {
    try {
      await client.query(`LOCK _prisma_migrations, ${sqlNames(tables.map(({ name }) => name))} NOWAIT`);
      return void (await client.query('RELEASE unlocked'));
    } catch (error) {
      if ((error as { code?: string }).code !== LOCK_NOT_AVAILABLE) throw error;
      await client.query('ROLLBACK TO unlocked');
    }
  }
  throw new Refusal('CONFLICT', 'Something else keeps using the database, so nothing was restored.');
}
