import type { Database } from '../database/database.js';
import { checksum, requireMigrations, type Migration } from '../database/migrations.js';
import { snapshotByChangeLog, snapshotInTransaction } from '../database/snapshot.js';
import { readSequences, readTables } from '../database/tables.js';
import { VERSION } from '../installation.js';
import { writeBackup, type Header, type Page } from './backup-file.js';

/** The first two would let a backup's reader sign in, and the workers belong to the database that they joined. */
const ROWS_LEFT_OUT = ['Session', 'SigningKey', 'Worker'];

/** The bytes of a backup of the installation as it stands when the first of them is asked for. */
export async function* dump(
  { pool, isEmbedded }: Pick<Database, 'pool' | 'isEmbedded'>,
  migrations: readonly Migration[],
): AsyncGenerator<Buffer> {
  // Another server on the same database may have been upgraded since this one started.
  await requireMigrations(pool, migrations);
  const tables = await readTables(pool, migrations);
  await using snapshot = await (isEmbedded ? snapshotByChangeLog : snapshotInTransaction)(pool, tables);
  const header: Header = {
    version: VERSION,
    createdAt: new Date().toISOString(),
    migrations: migrations.map(({ name, sql }) => ({ name, checksum: checksum(sql) })),
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
    // Read after the snapshot begins, so that none is behind a row in it.
    sequences: await readSequences(pool, migrations),
  };
  async function* pages(): AsyncGenerator<Page> {
    for (const table of tables.filter(({ name }) => !ROWS_LEFT_OUT.includes(name))) {
      for await (const rows of snapshot.pages(table)) yield { table: table.name, rows };
    }
  }
  yield* writeBackup({ header, pages: pages() });
}
