import type { ClientBase, Pool } from 'pg';
import { Refusal } from '../errors.js';
import { sqlNames, type Table } from './tables.js';

/** A value as PostgreSQL writes it as text, or the bytes of a bytea. */
export type Cell = string | Buffer | null;

/** The tables as they stood at one moment, however long reading them takes. */
export interface Snapshot extends AsyncDisposable {
  pages(table: Table): AsyncGenerator<Cell[][]>;
}

const PAGE_ROWS = 500;
const PAGE_BYTES = 2 ** 20;
const CHANGE_LOG = 'lobscope_snapshot';

const poolsBeingRead = new WeakSet<Pool>();

export async function snapshotInTransaction(pool: Pool, tables: readonly Table[]): Promise<Snapshot> {
  const client = await pool.connect();
  // Closing the connection ends its transaction, in whatever state that is.
  const close = (): void => client.release(true);
  try {
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
      SET LOCAL idle_in_transaction_session_timeout = 0;
      LOCK ${sqlNames(tables.map(({ name }) => name))} IN ACCESS SHARE MODE; SELECT 1`);
  } catch (error) {
    close();
    throw error;
  }
  return {
    pages: (table) => readPages(client, table, (rest) => `SELECT * FROM ${sqlNames([table.name])} WHERE ${rest}`),
    [Symbol.asyncDispose]: () => Promise.resolve(close()),
  };
}

/**
 * For the embedded database, whose only connection a long transaction would take from everyone else. Triggers note
 * each row that changes and keep what it was, so pages can be read between other queries. One may be open at a time.
 */
export async function snapshotByChangeLog(pool: Pool, tables: readonly Table[]): Promise<Snapshot> {
  await dropChangeLog(pool);
  await using opening = new AsyncDisposableStack();
  poolsBeingRead.add(pool);
  opening.defer(() => {
    poolsBeingRead.delete(pool);
    return dropChangeLog(pool);
  });
  await pool.query(`CREATE SCHEMA ${CHANGE_LOG}; CREATE UNLOGGED TABLE ${CHANGE_LOG}.intact AS SELECT 1`);
  for (const table of tables) await pool.query(changeLogSql(table));
  // This is the snapshot's moment: the statements of one query are one transaction.
  await pool.query(tables.map(triggerSql).join(';'));
  const open = opening.move();
  return {
    async *pages(table) {
      const { live, changed, former } = namesOf(table);
      const isChanged = `EXISTS (SELECT FROM ${changed} c WHERE (${sqlNames(table.key, 'c.')}) = (${sqlNames(table.key, 't.')}))`;
      yield* readPages(
        pool,
        table,
        (rest) => `(SELECT * FROM ${live} t WHERE NOT ${isChanged} AND ${rest})
          UNION ALL (SELECT * FROM ${former} WHERE ${rest})`,
      );
      // A database that restarts empties its unlogged tables.
      const { rowCount } = await pool.query(`TABLE ${CHANGE_LOG}.intact`);
      if (rowCount === 0) throw new Refusal('UNAVAILABLE', 'The database restarted during the backup. Try again.');
    },
    [Symbol.asyncDispose]: () => open.disposeAsync(),
  };
}

/** Takes away the log and its triggers, unless a snapshot is using them. A kill or a full disk can leave them behind. */
export async function dropChangeLog(pool: Pool): Promise<void> {
  if (!poolsBeingRead.has(pool)) await pool.query(`DROP SCHEMA IF EXISTS ${CHANGE_LOG} CASCADE`);
}

function namesOf({ name }: Table): Record<'live' | 'changed' | 'former' | 'note', string> {
  const inLog = (role: string): string => sqlNames([`${role} ${name}`], `${CHANGE_LOG}.`);
  return { live: sqlNames([name]), changed: inLog('changed'), former: inLog('former'), note: inLog('note') };
}

function changeLogSql(table: Table): string {
  const { live, changed, former, note } = namesOf(table);
  const key = sqlNames(table.key);
  const noteKey = (row: string): string =>
    `INSERT INTO ${changed} VALUES (${sqlNames(table.key, `${row}.`)}) ON CONFLICT DO NOTHING`;
  return `
    CREATE UNLOGGED TABLE ${former} (LIKE ${live}, PRIMARY KEY (${key}));
    CREATE UNLOGGED TABLE ${changed} AS SELECT ${key} FROM ${live} WITH NO DATA;
    ALTER TABLE ${changed} ADD PRIMARY KEY (${key});
    CREATE FUNCTION ${note}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF TG_OP <> 'INSERT' THEN
        ${noteKey('OLD')};
        IF FOUND THEN INSERT INTO ${former} SELECT OLD.*; END IF;
      END IF;
      IF TG_OP <> 'DELETE' THEN ${noteKey('NEW')}; END IF;
      RETURN NULL;
    END $$`;
}

function triggerSql(table: Table): string {
  const { live, note } = namesOf(table);
  return `CREATE TRIGGER ${CHANGE_LOG} AFTER INSERT OR UPDATE OR DELETE ON ${live} FOR EACH ROW EXECUTE FUNCTION ${note}()`;
}

/** `select` is given the end of a WHERE clause, which picks the next rows in the order of the key. */
async function* readPages(
  database: Pool | ClientBase,
  { columns, key }: Table,
  select: (rest: string) => string,
): AsyncGenerator<Cell[][]> {
  const order = `ORDER BY ${sqlNames(key)}`;
  const cells = columns.map(({ name, isBytes }) => `${sqlNames([name])}${isBytes ? '' : '::text'} AS "cell"`);
  // Neither function fetches a large value, so only the rows that fit the page are read whole.
  const size = columns
    .map(({ name, isBytes }) => `coalesce(${isBytes ? 'octet_length' : 'pg_column_size'}(${sqlNames([name])}), 0)`)
    .join(' + ');
  const keyPlaces = key.map((name) => columns.findIndex((column) => column.name === name));
  for (let after: Cell[] = []; ;) {
    const isNext = after.length > 0 ? `(${sqlNames(key)}) > (${key.map((_, at) => `$${at + 1}`).join()})` : 'true';
    const { rows } = await database.query<Cell[]>({
      text: `SELECT ${cells.join()} FROM (
          SELECT *, sum(${size}) OVER (${order} ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS "bytes before"
          FROM (${select(`${isNext} ${order} LIMIT ${PAGE_ROWS}`)}) next ${order} LIMIT ${PAGE_ROWS}
        ) sized WHERE coalesce("bytes before", 0) < ${PAGE_BYTES} ${order}`,
      values: after,
      rowMode: 'array',
    });
    if (rows.length === 0) return;
    after = keyPlaces.map((place) => rows[rows.length - 1][place]);
    yield rows;
  }
}
