import { startEmbeddedDatabase } from '@lobscope/api/database/embedded';
import { applyMigrations, readMigrations } from '@lobscope/api/database/migrations';
import { join } from 'node:path';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../support/postgres.js';
import { newHome } from '../support/server.js';

describe.each(DATABASES)('migrations on $name', ({ start }) => {
  let pool;
  let migrations;
  beforeAll(async () => {
    const database = start();
    const embedded = database.url ? undefined : await startEmbeddedDatabase(join(newHome('emptyDatabase'), 'database'));
    pool = new pg.Pool(embedded?.poolConfig ?? { connectionString: database.url });
    migrations = await readMigrations();
    return async () => {
      await pool.end();
      await embedded?.[Symbol.asyncDispose]();
      database.stop();
    };
  });

  test('racing servers apply each one once', async () => {
    const applied = await Promise.all([1, 2, 3, 4].map(() => applyMigrations(pool, migrations)));
    expect(applied.flat()).toEqual(migrations.map(({ name }) => name));
  });

  test('one that fails leaves nothing behind', async () => {
    const broken = { name: '9999_broken', sql: 'CREATE TABLE half (id int); SELECT 1 / 0;' };
    await expect(applyMigrations(pool, [...migrations, broken])).rejects.toThrow('division by zero');
    expect((await pool.query(`SELECT to_regclass('half') AS name`)).rows).toEqual([{ name: null }]);
    expect(await applyMigrations(pool, migrations)).toEqual([]);
  });

  test('an edited one, and a database from a newer release, are refused', async () => {
    const edited = migrations.map(({ name, sql }) => ({ name, sql: `${sql}\n-- changed` }));
    await expect(applyMigrations(pool, edited)).rejects.toThrow('was edited');
    await expect(applyMigrations(pool, migrations.slice(0, -1))).rejects.toThrow('newer lobscope');
  });
});
