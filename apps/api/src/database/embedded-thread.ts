import { PGlite, type Extension } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { createWhole, DURABLE_PARAMETERS, DurableFiles } from './durable-files.js';

export interface ThreadOptions {
  readonly dataFolder: string;
  readonly socketPath: string;
}

/** The thread's last word, where it has one, is PostgreSQL's reason for stopping. */
export type ThreadMessage = 'ready' | 'closed' | { readonly reason: string };

const { dataFolder, socketPath } = workerData as ThreadOptions;
const parent = parentPort as MessagePort;
const send = (message: ThreadMessage): void => parent.postMessage(message);

/** PGlite would carry on after a fatal error, from memory that PostgreSQL has given up. Only a restart recovers. */
const stop = (): never => process.exit(1);

function stopIfFatal(line: string): boolean {
  const [, level, reason] = /^\d{4}-\S+ \S+ \S+ \[\d+\] (PANIC|FATAL): +(.*)/.exec(line) ?? [];
  if (level) send({ reason });
  // A panic is first told to the client, and then aborts.
  if (level === 'FATAL') stop();
  return true;
}

const stopOnAbort: Extension = {
  name: 'stop on abort',
  setup: (_, options: object) => Promise.resolve({ emscriptenOpts: { ...options, onAbort: stop } }),
};

// The most that a restart has to replay, and about what the log takes of the disk.
const startParams = [...DURABLE_PARAMETERS, '-c', 'max_wal_size=128MB'];
const db = await createWhole(dataFolder, () =>
  PGlite.create({ fs: new DurableFiles(dataFolder), startParams, onStderr: stopIfFatal, extensions: { stopOnAbort } }),
);
rmSync(socketPath, { force: true });
// The pool has one connection, but may open its next before the last is seen to close.
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: 4 });
await server.start();
send('ready');

await once(parent, 'message');
await server.stop();
await db.close();
send('closed');
