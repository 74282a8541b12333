import { previewFiles } from '@lobscope/market/importing/preview';
import { readBooks } from '@lobscope/market/importing/read-books';
import { simulatedImport } from '@lobscope/market/importing/simulated-import';
import type { SourceFile } from '@lobscope/market/importing/types';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { toFailure } from '../errors.js';
import { letHeapGrow } from '../heap-growth.js';
import type { FilesTask, ProcessMessage, ProcessTask } from './read-in-process.js';

/** How far reading may run ahead of storing. */
const MAX_UNTAKEN_RESULTS = 64;

const send = (message: ProcessMessage<unknown>): void => void process.send?.(message, () => {});

function sourcesOf({ files }: FilesTask): SourceFile[] {
  return files.map(({ name, kind, path }) => ({ name, kind, path, open: () => createReadStream(path) }));
}

async function* resultsOf(task: ProcessTask): AsyncGenerator<unknown> {
  if ('market' in task) yield* simulatedImport(task.market);
  else if ('preview' in task) yield await previewFiles(sourcesOf(task.preview), task.preview.options);
  else yield* readBooks(sourcesOf(task), task.options);
}

letHeapGrow();
// Ctrl-C reaches the whole process group, and it is for the server to say what becomes of the work.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

const [task] = (await once(process, 'message')) as [ProcessTask];
let untakenResults = 0;
process.on('message', () => untakenResults--);

try {
  for await (const result of resultsOf(task)) {
    while (untakenResults >= MAX_UNTAKEN_RESULTS) await once(process, 'message');
    untakenResults++;
    send({ type: 'result', result });
    // A simulation never waits for input, and messages move only between turns of the event loop.
    await setImmediate();
  }
  send({ type: 'end' });
} catch (error) {
  send({ type: 'failure', failure: toFailure(error) });
}
