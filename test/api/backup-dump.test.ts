import { readBackup } from '@lobscope/api/backups/backup-file';
import { dump } from '@lobscope/api/backups/dump';
import { load } from '@lobscope/api/backups/load';
import { openDatabase } from '@lobscope/api/database/database';
import { startEmbeddedDatabase } from '@lobscope/api/database/embedded';
import { applyMigrations, readMigrations } from '@lobscope/api/database/migrations';
import { dropChangeLog } from '@lobscope/api/database/snapshot';
import { inTransaction } from '@lobscope/api/database/transaction';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../support/postgres.js';
import { newHome } from '../support/server.js';

const FIRST = {
  name: '0001_first',
  sql: `CREATE TYPE "Mood" AS ENUM ('up', 'down');
    CREATE TABLE "Day" (id serial PRIMARY KEY, mood "Mood" DEFAULT 'up', x float8, big int8, at timestamptz, notes text[], spec jsonb);
    CREATE TABLE "Part" (day int REFERENCES "Day" ON DELETE CASCADE, place int, data bytea, PRIMARY KEY (day, place));
    ALTER TYPE "Mood" ADD VALUE 'flat';`,
};
const SECOND = { name: '0002_second', sql: `ALTER TABLE "Day" ADD twice float8; UPDATE "Day" SET twice = 2 * x;` };
const FILL = `
  INSERT INTO "Day" (mood, x, big, at, notes, spec)
  SELECT 'flat', CASE n WHEN 1 THEN 'NaN' ELSE 1 / n::float8 END, 9223372036854775807 - n, now(),
    ARRAY['a,"b', NULL, 'é\\'], CASE n % 2 WHEN 0 THEN 'null'::jsonb END FROM generate_series(1, 1200) n;
  INSERT INTO "Part" SELECT 1 + n % 7, n, decode(repeat(md5(n::text), n * 200), 'hex') FROM generate_series(0, 40) n;
  CREATE TABLE theirs (id int); INSERT INTO theirs VALUES (7)`;
const CONTENT = `SELECT
  (SELECT md5(string_agg((id, mood, x, big, at, notes, spec)::text, '' ORDER BY id)) FROM "Day") AS days,
  (SELECT md5(string_agg(p::text, '' ORDER BY day, place)) FROM "Part" p) AS parts`;

describe.each(DATABASES)('a backup of any schema on $name', ({ start }) => {
  let pool;
  let source;
  beforeAll(async () => {
    const database = start();
    const embedded = database.url ? undefined : await startEmbeddedDatabase(join(newHome('emptyDatabase'), 'database'));
    source = embedded ?? database.url;
    pool = new pg.Pool(embedded?.poolConfig ?? { connectionString: database.url });
    await applyMigrations(pool, [FIRST]);
    await pool.query(FILL);
    return async () => {
      await embedded?.[Symbol.asyncDispose]();
      database.stop();
    };
  });
  const row = async (sql) => (await pool.query(sql)).rows[0];

  test('holds one moment whatever is written meanwhile, and restores through later migrations', async () => {
    const before = await row(CONTENT);
    const chunks: Buffer[] = [];
    for await (const chunk of dump({ pool, isEmbedded: typeof source !== 'string' }, [FIRST])) {
      const turn = chunks.push(chunk);
      // The regular upkeep does this, and must spare a backup under way.
      await dropChangeLog(pool);
      // The pool replaces a connection whose query fails.
      await expect(pool.query('SELECT 1 / 0')).rejects.toThrow();
      await pool.query(`DELETE FROM "Day" WHERE id IN (${8 - turn}, ${1100 + turn});
        UPDATE "Day" SET x = ${turn} WHERE id % 100 = 0; UPDATE "Day" SET id = -id WHERE abs(id) = 777;
        INSERT INTO "Day" (id) VALUES (${1100 + turn}), (${5000 + turn}); INSERT INTO "Part" VALUES (900, ${turn}, '')`);
    }
    expect(chunks.length).toBeGreaterThan(6);
    expect(await row(CONTENT)).not.toEqual(before);
    expect(await row('SELECT count(*)::int FROM pg_trigger WHERE NOT tgisinternal')).toEqual({ count: 0 });

    await applyMigrations(pool, [FIRST, SECOND]);
    const content = await readBackup(Readable.from(chunks));
    await inTransaction(pool, (client) => load(client, content, [FIRST, SECOND]));
    expect(await row(CONTENT)).toEqual(before);
    expect(await row('SELECT twice FROM "Day" WHERE id = 4')).toEqual({ twice: 0.5 });
    expect(await row('INSERT INTO "Day" DEFAULT VALUES RETURNING id, mood')).toEqual({ id: 1201, mood: 'up' });
    expect(await row('SELECT * FROM theirs')).toEqual({ id: 7 });
    await expect(pool.query('INSERT INTO "Part" VALUES (9999, 1)')).rejects.toThrow('foreign key');
  });

  test('a release refuses a newer database, and a worker also an older one', async () => {
    await pool.query('DROP TABLE _prisma_migrations');
    const migrations = await readMigrations();
    await applyMigrations(pool, migrations.slice(0, 1));
    await expect(openDatabase(source, { migrates: false })).rejects.toThrow('older lobscope');
    await applyMigrations(pool, [migrations[0], { name: '9999_later', sql: 'SELECT 1' }]);
    await pool.end();
    for (const migrates of [true, false]) {
      await expect(openDatabase(source, { migrates })).rejects.toThrow('newer lobscope');
    }
  });
});
