import type { ClientBase, Pool } from 'pg';
import type { Migration } from './migrations.js';

export interface Column {
  readonly name: string;
  readonly isBytes: boolean;
}

export interface Table {
  readonly name: string;
  readonly columns: readonly Column[];
  /** The names of the columns that identify a row. */
  readonly key: readonly string[];
}

const TABLES = `
  SELECT relname AS name,
    (SELECT json_agg(json_build_object('name', attname, 'isBytes', atttypid = 'bytea'::regtype) ORDER BY attnum)
     FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
    (SELECT json_agg(attname ORDER BY array_position(indkey::int2[], attnum))
     FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
     WHERE indrelid = c.oid AND indisprimary) AS key
  FROM pg_class c WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema)
  ORDER BY relname`;

/** A database may also hold other programs' objects, which are no part of an installation. */
export function isMadeBy(migrations: readonly Migration[], name: string): boolean {
  const making = new RegExp(
    `(TABLE|TYPE|FUNCTION|SEQUENCE|EXISTS|RENAME TO) ("?public"?\\.)?"?${name.replace(/\W/g, '.')}["( ]`,
  );
  return migrations.some(({ sql }) => making.test(sql));
}

/** The installation's tables, as the database has them now. */
export async function readTables(database: Pool | ClientBase, migrations: readonly Migration[]): Promise<Table[]> {
  const { rows } = await database.query<Table>(TABLES);
  return rows.filter(({ name }) => isMadeBy(migrations, name));
}

/** The installation's sequences, with the last value of each that has been used. */
export async function readSequences(
  database: Pool | ClientBase,
  migrations: readonly Migration[],
): Promise<{ name: string; value: string | null }[]> {
  const { rows } = await database.query<{ name: string; value: string | null; maker: string }>(`
    SELECT sequencename AS name, last_value::text AS value, coalesce(relname, sequencename) AS maker
    FROM pg_sequences
    LEFT JOIN pg_depend ON classid = 'pg_class'::regclass AND deptype IN ('a', 'i')
      AND objid = format('%I.%I', schemaname, sequencename)::regclass
    LEFT JOIN pg_class ON pg_class.oid = refobjid
    WHERE schemaname = current_schema`);
  return rows.filter(({ maker }) => isMadeBy(migrations, maker)).map(({ name, value }) => ({ name, value }));
}

/** A list of quoted names for SQL, each after `prefix`. */
export function sqlNames(names: readonly string[], prefix = ''): string {
  return names.map((name) => `${prefix}"${name.replaceAll('"', '""')}"`).join(', ');
}
