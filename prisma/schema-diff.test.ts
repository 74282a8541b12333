import { readMigrations } from '@lobscope/api/database/migrations';
import { expect, test } from 'vitest';
import { missingMigration, readSchema } from './schema-diff.js';

test('the drift check notices a field that no migration adds', async () => {
  const schema = readSchema();
  const drifted = schema.replace('model Stock {', 'model Stock {\n  nickname String?');
  expect(await missingMigration(drifted, await readMigrations())).toMatch(
    /ALTER TABLE "Stock" ADD COLUMN\s+"nickname"/,
  );
});
