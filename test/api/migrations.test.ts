import { startEmbeddedDatabase } from '@lobscope/api/database/embedded';
import { applyMigrations, readMigrations } from '@lobscope/api/database/migrations';
import { join } from 'node:path';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../support/postgres.js';
import { newHome } from '../support/server.js';

const FIRST_SCHEMA_ROWS = `
  INSERT INTO "Stock" (id, symbol, zone, tick, "tickSource") VALUES ('a', 'A', 'UTC', '0.01', 'given'), ('b', 'B', 'UTC', '0.01', 'given');
  INSERT INTO "Experiment" (id, name, study, spec) VALUES ('e', 'Old', 'price', '{}');
  INSERT INTO "Run" (id, "experimentId", position, "stockId", settings, "requestedBackend", status) VALUES
    ('first', 'e', 0, 'b', '{"horizon": 20}', 'auto', 'cancelled'), ('second', 'e', 1, 'a', '{"horizon": 50}', 'auto', 'cancelled');
  INSERT INTO "CurvePoint" ("runId", step, epoch, "trainSeconds", "trainLoss", "validationLoss", "validationF1")
    VALUES ('first', 10, 1, 2, 0.9, 1.1, 0.5)`;

const LINKS_WITH_NO_MAKER = `
  INSERT INTO "User" (id, name, role, "removedAt") VALUES ('gone', 'Gone', 'member', now());
  INSERT INTO "Experiment" (id, name, study, spec, "authorId") VALUES ('theirs', 'Old', 'price', '{}', 'gone');
  INSERT INTO "ShareLink" (id, "experimentId", "tokenHash") VALUES ('kept', 'e', '1'), ('ended', 'theirs', '2')`;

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

  test('runs from before pools keep their stock and curve and get a job each, and share links get a maker', async () => {
    await pool.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    for (const [applied, rows] of [
      [1, FIRST_SCHEMA_ROWS],
      [13, LINKS_WITH_NO_MAKER],
    ]) {
      await applyMigrations(pool, migrations.slice(0, applied));
      await pool.query(rows);
    }
    await applyMigrations(pool, migrations);
    const runs = await pool.query(`SELECT job, settings, "stockId", "validationF1"
      FROM "Run" JOIN "RunStock" ON "runId" = id LEFT JOIN "CurvePoint" USING ("runId") ORDER BY position`);
    expect(runs.rows).toMatchObject([
      { job: 0, settings: { horizon: 20 }, stockId: 'b', validationF1: 0.5 },
      { job: 1, settings: { horizon: 50 }, stockId: 'a', validationF1: null },
    ]);
    expect((await pool.query('SELECT id, "makerId" FROM "ShareLink"')).rows).toEqual([
      { id: 'kept', makerId: 'owner' },
    ]);
  });
});
