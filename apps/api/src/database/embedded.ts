import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { Refusal } from '../errors.js';
import { compiledPath } from '../installation.js';
import { log } from '../log.js';
import type { ThreadMessage, ThreadOptions } from './embedded-thread.js';
import { FULL_DISK_TEXT } from './outages.js';

/** A start that has just failed is not tried again for every query. */
const RETRY_MS = 2000;

export interface EmbeddedDatabase extends AsyncDisposable {
  readonly poolConfig: PoolConfig;
  /** Starts it again if it has stopped, as it does when its log cannot be written. Rejects with why it cannot. */
  whenRunning(): Promise<void>;
}

interface DatabaseThread {
  readonly ended: Promise<unknown>;
  close(): Promise<unknown>;
}

/** Runs PGlite in a thread, since its queries block. The caller must hold the lock on the folder: PGlite takes none. */
export async function startEmbeddedDatabase(dataFolder: string): Promise<EmbeddedDatabase> {
  // Node 24 can abort while it frees PGlite's outdated compiled code (nodejs/node#64500), and there is little to free.
  setFlagsFromString('--no-wasm-code-gc');
  // The socket checks no password, so its folder is private; and short, as socket paths end near 100 bytes.
  const socketFolder = await mkdtemp(join(tmpdir(), 'lobscope-'));
  let current: Promise<DatabaseThread> | undefined;
  let isClosed = false;

  async function whenRunning(): Promise<void> {
    if (isClosed) throw new Refusal('UNAVAILABLE', 'The server is stopping.');
    if (!current) {
      const forget = (): void => (current = undefined);
      current = startThread({ dataFolder, socketPath: join(socketFolder, '.s.PGSQL.5432') });
      current.then(
        ({ ended }) => ended.then(forget),
        () => setTimeout(forget, RETRY_MS).unref(),
      );
    }
    await current;
  }

  async function close(): Promise<void> {
    isClosed = true;
    await (await current?.catch(() => undefined))?.close();
    await rm(socketFolder, { recursive: true, force: true });
  }

  await whenRunning().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    // PGlite has one session, so a second connection would mix two transactions.
    poolConfig: {
      host: socketFolder,
      port: 5432,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
    },
    whenRunning,
    [Symbol.asyncDispose]: close,
  };
}

function startThread(options: ThreadOptions): Promise<DatabaseThread> {
  const thread = new Worker(compiledPath('database/embedded-thread'), { workerData: options });
  const ended = new Promise((resolve) => thread.once('exit', resolve));
  const close = (): Promise<unknown> => {
    thread.postMessage('close');
    return ended;
  };
  return new Promise((resolve, reject) => {
    let reason: string | undefined;
    thread.on('error', (error: Error) => (reason ??= describeThrown(error)));
    thread.on('message', (message: ThreadMessage) => {
      if (message === 'ready') resolve({ ended, close });
      else if (message === 'closed') void thread.terminate();
      else reason = message.reason;
    });
    thread.once('exit', () => {
      if (reason) log.error(`The embedded database stopped: ${reason}`);
      reject(refusalFor(reason ?? 'it gave no reason'));
    });
  });
}

/** Emscripten's file errors have only a number, of its own: these are EDQUOT, EFBIG and ENOSPC. */
function describeThrown({ message, errno }: NodeJS.ErrnoException): string {
  return [19, 22, 51].includes(errno ?? 0) ? 'No space left on device' : message;
}

function refusalFor(reason: string): Refusal {
  return FULL_DISK_TEXT.test(reason)
    ? new Refusal('DISK_FULL', "The embedded database's disk is full. What was stored is safe: free some space.")
    : new Refusal('UNAVAILABLE', "The embedded database cannot start. The server's log says why.");
}
