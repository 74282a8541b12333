import { readBooks } from '@lobscope/market/importing/read-books';
import { simulatedImport } from '@lobscope/market/importing/simulated-import';
import type { ImportEvent } from '@lobscope/market/importing/types';
import { createReadStream } from 'node:fs';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { toFailure } from '../errors.js';
import type { ThreadInput, ThreadMessage } from './read-in-thread.js';

/** How far reading may run ahead of storing. */
const MAX_UNSTORED_EVENTS = 64;

const { task, unstoredEvents } = workerData as ThreadInput;
const send = (message: ThreadMessage): void => (parentPort as MessagePort).postMessage(message);

function events(): Iterable<ImportEvent> | AsyncIterable<ImportEvent> {
  if ('market' in task) return simulatedImport(task.market);
  const files = task.files.map(({ name, kind, path }) => ({ name, kind, open: () => createReadStream(path) }));
  return readBooks(files, task.options);
}

try {
  for await (const event of events()) {
    Atomics.wait(unstoredEvents, 0, MAX_UNSTORED_EVENTS);
    Atomics.add(unstoredEvents, 0, 1);
    send(event);
  }
  send({ type: 'end' });
} catch (error) {
  send({ type: 'failure', failure: toFailure(error) });
}
