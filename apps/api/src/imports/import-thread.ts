import { readBooks } from '@lobscope/market/importing/read-books';
import { createReadStream } from 'node:fs';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { toFailure } from '../errors.js';
import type { ThreadInput, ThreadMessage } from './read-in-thread.js';

/** How far reading may run ahead of storing. */
const MAX_UNSTORED_EVENTS = 64;

const { task, unstoredEvents } = workerData as ThreadInput;
const send = (message: ThreadMessage): void => (parentPort as MessagePort).postMessage(message);

try {
  const files = task.files.map(({ name, path }) => ({ name, open: () => createReadStream(path) }));
  for await (const event of readBooks(files, task.options)) {
    Atomics.wait(unstoredEvents, 0, MAX_UNSTORED_EVENTS);
    Atomics.add(unstoredEvents, 0, 1);
    send(event);
  }
  send({ type: 'end' });
} catch (error) {
  send({ type: 'failure', failure: toFailure(error) });
}
