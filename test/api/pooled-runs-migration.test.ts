import { startEmbeddedDatabase } from '@lobscope/api/database/embedded';
import { applyMigrations, readMigrations } from '@lobscope/api/database/migrations';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASES } from '../support/postgres.js';
import { newHome, startServer } from '../support/server.js';

const FIRST_SCHEMA_ROWS = `
  INSERT INTO "Stock" (id, symbol, zone, tick, "tickSource") VALUES ('a', 'A', 'UTC', '0.01', 'given'), ('b', 'B', 'UTC', '0.01', 'given');
  INSERT INTO "Experiment" (id, name, study, spec) VALUES ('e', 'Old', 'price', '{}');
  INSERT INTO "Run" (id, "experimentId", position, "stockId", settings, "requestedBackend", status) VALUES
    ('first', 'e', 0, 'b', '{"model": "deeplob", "horizon": 20, "seed": 1}', 'auto', 'cancelled'),
    ('second', 'e', 1, 'a', '{"model": "deeplob", "horizon": 50, "seed": 1}', 'auto', 'cancelled');
  INSERT INTO "CurvePoint" ("runId", step, epoch, "trainSeconds", "trainLoss", "validationLoss", "validationF1")
    VALUES ('first', 10, 1, 2, 0.9, 1.1, 0.5)`;

test.each(DATABASES)(
  'runs from before pools keep their stock and curve, and a job each, on $name',
  async ({ start }) => {
    const database = start();
    onTestFinished(() => database.stop());
    const home = newHome('emptyDatabase');
    {
      await using embedded = database.url ? undefined : await startEmbeddedDatabase(join(home, 'database'));
      const pool = new pg.Pool(embedded?.poolConfig ?? { connectionString: database.url });
      const migrations = await readMigrations();
      await applyMigrations(pool, migrations.slice(0, 1));
      await pool.query(FIRST_SCHEMA_ROWS);
      await applyMigrations(pool, migrations.slice(0, 2));
      const { rows } = await pool.query('SELECT job FROM "Run" ORDER BY position');
      await pool.end();
      expect(rows).toEqual([{ job: 0 }, { job: 1 }]);
    }

    const server = await startServer({ home, databaseUrl: database.url });
    onTestFinished(() => server.stop());
    const { experiment } = await server.graphql(
      '{ experiment(id: "e") { runs { stocks horizon curve { validationF1 } } } }',
    );
    expect(experiment.runs).toEqual([
      { stocks: ['B'], horizon: 20, curve: [{ validationF1: 0.5 }] },
      { stocks: ['A'], horizon: 50, curve: [] },
    ]);
  },
);
