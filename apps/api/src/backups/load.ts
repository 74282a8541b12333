import type { ClientBase } from 'pg';
import { checksum, migrateWithin, type Migration } from '../database/migrations.js';
import type { Cell } from '../database/snapshot.js';
import { isMadeBy, readSequences, readTables, sqlNames, type Table } from '../database/tables.js';
import { Refusal } from '../errors.js';
import { damaged, type BackupContent, type Header } from './backup-file.js';
import { settleEnums } from './settle-enums.js';

/** PGlite reads a statement's count of parameters as a signed 16-bit number. */
const MAX_PARAMETERS = 30_000;

/** This release's own copies of the migrations that a backup was made under. */
function migrationsOf(header: Header, known: readonly Migration[]): Migration[] {
  const isSame = (given: Header['migrations'][number], { name, sql }: Migration): boolean =>
    given.name === name && given.checksum === checksum(sql);
  if (header.migrations.some((given) => !known.some((migration) => isSame(given, migration)))) {
    throw new Refusal('CONFLICT', 'This backup was made by a newer lobscope. Upgrade, and restore it then.');
  }
  const own = known.filter((migration) => header.migrations.some((given) => isSame(given, migration)));
  if (own.length === 0 || own.some((migration, at) => migration !== known[at])) throw damaged('it skips a migration');
  return own;
}

/**
 * Replaces the installation, within the caller's transaction: builds the schema that the backup had, fills it, and
 * migrates it. Every statement and name comes from this release or the database, and the file gives only parameters.
 */
export async function load(client: ClientBase, { header, pages }: BackupContent, known: Migration[]): Promise<void> {
  const migrations = migrationsOf(header, known);
  await dropInstallation(client, known);
  await migrateWithin(client, migrations);
  const tables = await readTables(client, migrations);
  const shapeOf = (list: Header['tables']): string =>
    JSON.stringify(list.map(({ name, columns }) => JSON.stringify([name, columns])).sort());
  const shape = shapeOf(tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })));
  if (shape !== shapeOf(header.tables)) throw damaged('its tables are not those of its release');

  // Migrations may have stored rows of their own, which the backup has too.
  await client.query(`TRUNCATE ${sqlNames(tables.map(({ name }) => name))}`);
  await settleEnums(client, migrations);
  const rules = await readRules(client, tables);
  await client.query(rules.map(({ lift }) => lift).join(';'));
  for await (const page of pages) {
    const table = tables.find(({ name }) => name === page.table);
    if (!table || page.rows.some((row) => row.length !== table.columns.length)) throw damaged('a row fits no table');
    await insert(client, table, page.rows).catch(blameFile);
  }
  await client.query(rules.map(({ impose }) => impose).join(';')).catch(blameFile);
  for (const { name } of await readSequences(client, migrations)) {
    const value = header.sequences.find((sequence) => sequence.name === name)?.value;
    if (value) await client.query('SELECT setval($1, $2)', [sqlNames([name]), value]).catch(blameFile);
  }
  await migrateWithin(client, known);
  await client.query(`ANALYZE ${sqlNames((await readTables(client, known)).map(({ name }) => name))}`);
}

/** Nothing cascades, so a view or table of someone else's that depends on these stops the restore and is kept. */
async function dropInstallation(client: ClientBase, migrations: readonly Migration[]): Promise<void> {
  const tables = await readTables(client, migrations);
  await client.query(`DROP TABLE _prisma_migrations, ${sqlNames(tables.map(({ name }) => name))}`);
  const { rows } = await client.query<{ name: string; drop: string }>(`
    WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema)
    SELECT proname AS name, 'DROP ROUTINE ' || oid::regprocedure AS drop FROM pg_proc WHERE pronamespace = (TABLE here)
    UNION ALL SELECT relname, 'DROP SEQUENCE ' || oid::regclass FROM pg_class
      WHERE relkind = 'S' AND relnamespace = (TABLE here)
    UNION ALL SELECT typname, 'DROP TYPE ' || oid::regtype FROM pg_type
      WHERE typtype = 'e' AND typnamespace = (TABLE here)`);
  for (const { name, drop } of rows) if (isMadeBy(migrations, name)) await client.query(drop);
}

/** Foreign keys wait until every row is in, and triggers have had their effect on these rows already. */
async function readRules(client: ClientBase, tables: readonly Table[]): Promise<{ lift: string; impose: string }[]> {
  const { rows } = await client.query<{ lift: string; impose: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS impose
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])
     UNION ALL SELECT format('ALTER TABLE %s DISABLE TRIGGER USER', t), format('ALTER TABLE %s ENABLE TRIGGER USER', t)
     FROM unnest($1::regclass[]) t`,
    [tables.map(({ name }) => sqlNames([name]))],
  );
  return rows;
}

async function insert(client: ClientBase, { name, columns }: Table, rows: readonly Cell[][]): Promise<void> {
  const atOnce = Math.floor(MAX_PARAMETERS / columns.length);
  for (let start = 0; start < rows.length; start += atOnce) {
    const batch = rows.slice(start, start + atOnce);
    const values = batch.map((row, at) => `(${row.map((_, column) => `$${at * row.length + column + 1}`).join()})`);
    await client.query(
      `INSERT INTO ${sqlNames([name])} (${sqlNames(columns.map((column) => column.name))})
       OVERRIDING SYSTEM VALUE VALUES ${values.join()}`,
      batch.flat(),
    );
  }
}

/** PostgreSQL's classes 22 and 23 are values that do not fit their type or a constraint. */
function blameFile(error: Error & { code?: string }): never {
  throw /^2[23]/.test(error.code ?? '') ? damaged('its rows do not fit their tables') : error;
}
