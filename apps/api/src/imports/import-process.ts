import { InputError } from '@lobscope/market/errors';
import { previewFiles } from '@lobscope/market/importing/preview';
import { checkMappingFits } from '@lobscope/market/importing/preview-file';
import { readBooks } from '@lobscope/market/importing/read-books';
import { simulatedImport } from '@lobscope/market/importing/simulated-import';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { toFailure } from '../errors.js';
import { FolderStocks } from './folder-stock.js';
import type { FilesTask, ProcessMessage, ProcessTask } from './read-in-process.js';

/** How far reading may run ahead of storing. */
const MAX_UNTAKEN_RESULTS = 64;

const send = (message: ProcessMessage<unknown>): void => void process.send?.(message, () => {});

async function* readFiles({ files, options }: FilesTask, isPreview: boolean): AsyncGenerator<unknown> {
  const folders = new FolderStocks(files.map(({ name }) => name));
  const restore = (text: string): string => folders.restore(text);
  const sources = files.map(({ name, kind, path }) => ({
    ...{ name: folders.aliasOf(name), kind, path },
    open: () => createReadStream(path),
  }));
  if (isPreview) {
    const preview = await previewFiles(sources, options);
    const named = preview.files.map((file) => ({
      ...file,
      name: restore(file.name),
      fault: file.fault && restore(file.fault),
    }));
    return yield { ...preview, files: named, faults: preview.faults.map(restore) };
  }
  try {
    await checkMappingFits(sources, options);
    yield* readBooks(sources, options);
  } catch (error) {
    throw error instanceof InputError ? new InputError(restore(error.message)) : error;
  }
}

function resultsOf(task: ProcessTask): Iterable<unknown> | AsyncIterable<unknown> {
  if ('market' in task) return simulatedImport(task.market);
  return 'preview' in task ? readFiles(task.preview, true) : readFiles(task, false);
}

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
