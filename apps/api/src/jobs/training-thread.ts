import { assignedGpuName } from '@lobscope/ml/engine/environment';
import { exhaustedMemory } from '@lobscope/ml/engine/out-of-memory';
import type { CheckpointStore } from '@lobscope/ml/study/checkpointer';
import { toFailure } from '../errors.js';
import type { ThreadNotice, ThreadReply, ThreadTask } from './messages.js';
import { TASKS } from './tasks.js';

function checkpointStoreOf({ checkpointSeconds, savedPages, port }: ThreadTask): CheckpointStore | undefined {
  if (checkpointSeconds === undefined) return undefined;
  let onStored: (() => void) | undefined;
  port.on('message', (notice: ThreadNotice) => notice === 'checkpoint-stored' && onStored?.());
  return {
    saved: savedPages.length > 0 ? Buffer.concat(savedPages.splice(0)) : undefined,
    intervalSeconds: checkpointSeconds,
    onStart: (isResumed) => port.postMessage({ type: 'started', isResumed } satisfies ThreadReply),
    store(checkpoint) {
      port.postMessage({ type: 'checkpoint', checkpoint } satisfies ThreadReply, [checkpoint.buffer]);
      return new Promise((resolve) => (onStored = resolve));
    },
  };
}

export default async function perform(task: ThreadTask): Promise<void> {
  const { name, stocks, input, backend, port } = task;
  const reply = (message: ThreadReply): void => port.postMessage(message);
  const cancelled = new AbortController();
  port.on('message', (notice: ThreadNotice) => notice === 'cancel' && cancelled.abort());
  try {
    const result = await TASKS[name](stocks, input as never, backend, {
      signal: cancelled.signal,
      onProgress: (progress) => reply({ type: 'progress', progress }),
      checkpoints: checkpointStoreOf(task),
    });
    reply({ type: 'result', result });
  } catch (error) {
    const memory = exhaustedMemory(error, assignedGpuName() !== undefined);
    if (cancelled.signal.aborted) reply({ type: 'cancelled' });
    else reply(memory ? { type: 'out-of-memory', memory } : { type: 'failure', failure: toFailure(error) });
  } finally {
    port.close();
  }
}
