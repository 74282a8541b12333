import type { FilesPreview } from '@lobscope/market/importing/preview';
import type { ImportEvent, ImportOptions, SourceFile } from '@lobscope/market/importing/types';
import type { MarketSettings } from '@lobscope/market/simulation/market';
import { fork } from 'node:child_process';
import { on } from 'node:events';
import { fromFailure, type Failure } from '../errors.js';
import { compiledPath } from '../installation.js';
import type { Upload } from './uploads.js';

export interface FilesTask {
  readonly files: readonly (Upload & Pick<SourceFile, 'kind'>)[];
  readonly options: ImportOptions;
}

export type ReadTask = FilesTask | { readonly market: MarketSettings };
export type ProcessTask = ReadTask | { readonly preview: FilesTask };

export type ProcessMessage<Result> =
  { type: 'result'; result: Result } | { type: 'end' } | { type: 'failure'; failure: Failure };

/** Parses or simulates away from the server, which stays free to answer requests. */
export function readInProcess(task: ReadTask, signal: AbortSignal): AsyncGenerator<ImportEvent> {
  return resultsOf(task, signal);
}

export async function previewInProcess(preview: FilesTask, signal: AbortSignal): Promise<FilesPreview> {
  for await (const result of resultsOf<FilesPreview>({ preview }, signal)) return result;
  throw new Error('The reading process gave no preview.');
}

/** A thread will not do: stopping one while DuckDB works in it aborts the whole process. */
async function* resultsOf<Result>(task: ProcessTask, signal: AbortSignal): AsyncGenerator<Result> {
  signal.throwIfAborted();
  const child = fork(compiledPath('imports/import-process'), {
    serialization: 'advanced',
    stdio: ['ignore', 2, 2, 'ipc'],
    // A parent that runs from source would pass on its way of resolving packages.
    execArgv: [],
  });
  const ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  // A message that cannot be sent means that the child has gone, which the loop reports.
  const send = (message: ProcessTask | 'taken'): void => void child.send(message, () => {});
  try {
    send(task);
    const messages = on(child, 'message', { signal, close: ['close'] }) as AsyncIterable<[ProcessMessage<Result>]>;
    for await (const [message] of messages) {
      if (message.type === 'end') return;
      if (message.type === 'failure') throw fromFailure(message.failure);
      yield message.result;
      send('taken');
    }
    throw new Error(`The reading process ended before its work did, with ${child.signalCode ?? child.exitCode}.`);
  } finally {
    child.kill('SIGKILL');
    await ended;
  }
}
