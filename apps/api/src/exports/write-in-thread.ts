import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { compiledPath } from '../installation.js';
import type { WritingInput, WritingJob } from './export-thread.js';

/** Enough that the thread has work while the next page of blocks is read. */
const INPUTS_AHEAD = 3;

/** The bytes of a large table, written off the main thread and no faster than they are taken. */
export async function* writeInThread(
  job: WritingJob,
  inputs: AsyncIterable<WritingInput> | Iterable<WritingInput>,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  signal.throwIfAborted();
  // The thread runs compiled code, whatever conditions its parent resolves packages by.
  await using thread = new Worker(compiledPath('exports/export-thread'), { workerData: job, execArgv: [] });
  // Once the answers below have ended or been aborted, an error would have no listener, and stop the server.
  thread.on('error', () => undefined);
  const answers = on(thread, 'message', { signal });
  const nextAnswer = async (): Promise<Uint8Array> => ((await answers.next()).value as [Uint8Array])[0];
  let unanswered = 0;
  for await (const input of inputs) {
    thread.postMessage(input);
    if (unanswered === INPUTS_AHEAD) yield await nextAnswer();
    else unanswered++;
  }
  thread.postMessage(null);
  for (unanswered++; unanswered > 0; unanswered--) yield await nextAnswer();
}
