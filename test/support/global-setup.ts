import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedDatabase } from '../../apps/api/src/database/embedded.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    emptyDatabase: string;
  }
}

export default async function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'lobscope-test-'));
  // PGlite takes seconds to make a database, so each home starts from a copy of this one, which has no tables.
  const emptyDatabase = join(scratch, 'empty-database');
  await (await startEmbeddedDatabase(emptyDatabase))[Symbol.asyncDispose]();
  project.provide('scratch', scratch);
  project.provide('emptyDatabase', emptyDatabase);
  return () => rmSync(scratch, { recursive: true, force: true });
}
