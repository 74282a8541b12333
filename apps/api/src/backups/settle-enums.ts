import type { ClientBase } from 'pg';
import type { Migration } from '../database/migrations.js';
import { sqlNames } from '../database/tables.js';

const STATEMENTS = `
  WITH uses AS (
    SELECT format('ALTER TABLE %s ALTER %I', attrelid::regclass, attname) AS start, attname,
      format_type(atttypid, NULL) AS type, pg_get_expr(adbin, adrelid) AS fallback
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid AND relkind = 'r'
    LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE atttypid IN ($1::regtype, (SELECT typarray FROM pg_type WHERE oid = $1::regtype))
  )
  SELECT format('ALTER TYPE %1$s RENAME TO unsettled; CREATE TYPE %1$s AS ENUM (%2$s); %3$s; DROP TYPE unsettled',
    $1::regtype,
    (SELECT string_agg(quote_literal(enumlabel), ',' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = $1::regtype),
    (SELECT string_agg(format('%1$s DROP DEFAULT; %1$s TYPE %2$s USING %3$I::text::%2$s', start, type, attname)
       || coalesce('; ' || start || ' SET DEFAULT ' || fallback, ''), ';') FROM uses)) AS sql`;

/**
 * PostgreSQL 15 and 16 let no row use an enum's value in the transaction that added it, though they allow the values
 * that a type was created with. So each enum that the migrations add to is created again, whole.
 */
export async function settleEnums(client: ClientBase, migrations: readonly Migration[]): Promise<void> {
  const { rows: enums } = await client.query<{ name: string }>(
    `SELECT typname AS name FROM pg_type WHERE typtype = 'e'`,
  );
  for (const name of new Set(enums.map(({ name }) => sqlNames([name])))) {
    if (!migrations.some(({ sql }) => sql.includes(`${name} ADD VALUE`))) continue;
    const { rows } = await client.query<{ sql: string }>(STATEMENTS, [name]);
    await client.query(rows[0].sql);
  }
}
