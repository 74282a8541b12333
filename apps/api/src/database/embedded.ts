import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { compiledPath } from '../installation.js';

export interface EmbeddedDatabase extends AsyncDisposable {
  readonly poolConfig: PoolConfig;
}

/** Runs PGlite in a thread, since its queries block. The caller must hold the lock on the folder: PGlite takes none. */
export async function startEmbeddedDatabase(dataFolder: string): Promise<EmbeddedDatabase> {
  // Node 24 can abort while it frees PGlite's outdated compiled code (nodejs/node#64500), and there is little to free.
  setFlagsFromString('--no-wasm-code-gc');
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  // The socket checks no password, so its folder is private; and short, as socket paths end near 100 bytes.
  const socketFolder = await mkdtemp(join(tmpdir(), 'lobscope-'));
  const thread = new Worker(compiledPath('database/embedded-thread'), {
    workerData: { dataFolder, socketPath: join(socketFolder, '.s.PGSQL.5432') },
  });
  await once(thread, 'message');
  return {
    // PGlite has one session, so a second connection would mix two transactions.
    poolConfig: {
      ...{ host: socketFolder, port: 5432, user: 'postgres', database: 'postgres', ssl: false },
      ...{ max: 1, idleTimeoutMillis: 0 },
    },
    async [Symbol.asyncDispose]() {
      thread.postMessage('close');
      await once(thread, 'message');
      await thread.terminate();
      await rm(socketFolder, { recursive: true });
    },
  };
}
