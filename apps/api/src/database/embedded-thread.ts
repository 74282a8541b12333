import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { once } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';

const { dataFolder, socketPath } = workerData as { dataFolder: string; socketPath: string };
const parent = parentPort as MessagePort;

const db = await PGlite.create(dataFolder);
// The pool has one connection, but may open its next before the last is seen to close.
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: 4 });
await server.start();
parent.postMessage('ready');

await once(parent, 'message');
await server.stop();
await db.close();
parent.postMessage('closed');
