import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../apps/api/src/database/database.js';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';
import { RunQueue } from '../../apps/api/src/jobs/run-queue.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    emptyDatabase: string;
    migratedDatabase: string;
  }
}

async function migrate(folder: string) {
  await using embedded = await startEmbeddedDatabase(folder);
  await using database = await openDatabase(embedded);
  await (await RunQueue.open(database))[Symbol.asyncDispose]();
}

export default async function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'lobscope-test-'));
  // PGlite takes seconds to make a database and its tables, so each home starts from a copy of one of these.
  const [emptyDatabase, migratedDatabase] = ['empty', 'migrated'].map((name) => join(scratch, `${name}-database`));
  await (await startEmbeddedDatabase(emptyDatabase))[Symbol.asyncDispose]();
  cpSync(emptyDatabase, migratedDatabase, { recursive: true });
  await migrate(migratedDatabase);
  project.provide('scratch', scratch);
  project.provide('emptyDatabase', emptyDatabase);
  project.provide('migratedDatabase', migratedDatabase);
  return () => rmSync(scratch, { recursive: true, force: true });
}
