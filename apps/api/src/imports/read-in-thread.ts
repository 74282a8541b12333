import type { ImportEvent, ImportOptions, SourceFile } from '@lobscope/market/importing/types';
import type { MarketSettings } from '@lobscope/market/simulation/market';
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { fromFailure, type Failure } from '../errors.js';
import { compiledPath } from '../installation.js';
import type { Upload } from './uploads.js';

export type ReadTask =
  | { readonly files: readonly (Upload & Pick<SourceFile, 'kind'>)[]; readonly options: ImportOptions }
  | { readonly market: MarketSettings };

export interface ThreadInput {
  readonly task: ReadTask;
  readonly unstoredEvents: Int32Array;
}

export type ThreadMessage = ImportEvent | { type: 'end' } | { type: 'failure'; failure: Failure };

/** Parses or simulates off the main thread, which stays free to answer requests. */
export async function* readInThread(task: ReadTask, signal: AbortSignal): AsyncGenerator<ImportEvent> {
  const unstoredEvents = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const thread = new Worker(compiledPath('imports/import-thread'), {
    workerData: { task, unstoredEvents } satisfies ThreadInput,
    // A parent that runs from source would pass on its way of resolving packages.
    execArgv: [],
  });
  try {
    for await (const [message] of on(thread, 'message', { signal, close: ['exit'] }) as AsyncIterable<
      [ThreadMessage]
    >) {
      if (message.type === 'end') return;
      if (message.type === 'failure') throw fromFailure(message.failure);
      yield message;
      Atomics.sub(unstoredEvents, 0, 1);
      Atomics.notify(unstoredEvents, 0);
    }
    throw new Error('The import thread ended before its work did.');
  } finally {
    await thread.terminate();
  }
}
