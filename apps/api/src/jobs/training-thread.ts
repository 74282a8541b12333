import { assignedGpuName } from '@lobscope/ml/engine/environment';
import { exhaustedMemory } from '@lobscope/ml/engine/out-of-memory';
import { toFailure } from '../errors.js';
import type { ThreadReply, ThreadTask } from './messages.js';
import { TASKS } from './tasks.js';

export default async function perform({ name, stocks, input, backend, port }: ThreadTask): Promise<void> {
  const reply = (message: ThreadReply): void => port.postMessage(message);
  const cancelled = new AbortController();
  port.once('message', () => cancelled.abort());
  try {
    const result = await TASKS[name](stocks, input as never, backend, {
      signal: cancelled.signal,
      onProgress: (progress) => reply({ type: 'progress', progress }),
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
