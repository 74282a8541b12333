import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { backendEnvironment } from '@lobscope/ml/engine/environment';
import type { RunProgress } from '@lobscope/ml/study/run-hooks';
import { fork, type ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { fromFailure } from '../errors.js';
import { compiledPath } from '../installation.js';
import type { StoredStock } from '../stocks/stored-stock.js';
import type { Task, TrainerReply, TrainerRequest } from './messages.js';
import type { TaskName, TaskOutput } from './tasks.js';

/** The process died under a run, which may not have been the cause. */
export class TrainerCrash extends Error {
  constructor() {
    super('The training process stopped unexpectedly, which often means that the machine ran out of memory.');
  }
}

/**
 * Supervises the processes that load TensorFlow, so that a native crash cannot reach the server or the embedded
 * database. Each backend has its own, because TensorFlow reads its settings as the process starts.
 */
export class Trainer implements Disposable {
  private readonly processes = new Map<BackendRequest, ChildProcess>();
  private lastTaskId = 0;

  constructor(private readonly threads: number) {}

  async perform<Name extends TaskName>(
    task: Task<Name>,
    stocks: readonly StoredStock[],
    signal: AbortSignal,
    onProgress?: (progress: RunProgress) => Promise<void>,
  ): Promise<TaskOutput<Name>> {
    const child = this.processFor(task.backend);
    const taskId = ++this.lastTaskId;
    const replies = on(child, 'message', { signal, close: ['disconnect'] }) as AsyncIterableIterator<[TrainerReply]>;
    try {
      for (const stock of stocks) {
        await send(child, { type: 'stock', taskId, stock: { symbol: stock.symbol, tick: stock.tick } });
        for await (const page of stock.pages()) {
          signal.throwIfAborted();
          await send(child, { type: 'blocks', taskId, ...page });
        }
      }
      await send(child, { type: 'start', taskId, task });
      for await (const [reply] of replies) {
        if (reply.taskId !== taskId) continue;
        if (reply.type === 'progress') await onProgress?.(reply.progress);
        else if (reply.type === 'result') return reply.result as TaskOutput<Name>;
        else if (reply.type === 'failure') throw fromFailure(reply.failure);
      }
      throw new TrainerCrash();
    } finally {
      await replies.return?.();
      await send(child, { type: 'cancel', taskId }).catch(() => undefined);
    }
  }

  [Symbol.dispose](): void {
    for (const child of this.processes.values()) child.kill('SIGKILL');
  }

  private processFor(backend: BackendRequest): ChildProcess {
    const running = this.processes.get(backend);
    if (running?.connected) return running;
    const child = fork(compiledPath('jobs/trainer-process'), [String(this.threads)], {
      env: { ...process.env, ...backendEnvironment(backend) },
      serialization: 'advanced',
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    child.setMaxListeners(0).on('error', console.error);
    this.processes.set(backend, child);
    return child;
  }
}

function send(child: ChildProcess, request: TrainerRequest): Promise<void> {
  return new Promise((resolve, reject) =>
    child.send(request, (error) => (error ? reject(new TrainerCrash()) : resolve())),
  );
}
