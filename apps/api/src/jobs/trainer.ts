import type { Memory } from '@lobscope/ml/engine/out-of-memory';
import type { RunProgress } from '@lobscope/ml/study/run-hooks';
import { fork, type ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { fromFailure, Refusal } from '../errors.js';
import { compiledPath } from '../installation.js';
import { log } from '../log.js';
import type { StoredStock } from '../stocks/stored-stock.js';
import type { Task, TrainerReply, TrainerRequest } from './messages.js';
import type { TaskName, TaskOutput } from './tasks.js';

/** The process died under a run, which may not have been the cause. */
export class TrainerCrash extends Error {
  constructor() {
    super('The training process stopped unexpectedly, which often means that the machine ran out of memory.');
  }
}

export class OutOfMemory extends Refusal {
  constructor(readonly memory: Memory) {
    super(
      'TOO_LARGE',
      memory === 'gpu'
        ? 'The GPU ran out of memory, with no other run on it. Choose a smaller batch or model, close other programs ' +
            'that use the GPU, or choose the cpu backend.'
        : 'The machine ran out of memory. Choose a smaller batch or model, or lower LOBSCOPE_THREADS.',
    );
  }
}

/** Keeps a task's checkpoints. Its methods are called one at a time, in order with the task's progress. */
export interface CheckpointKeeper {
  readonly intervalSeconds: number;
  savedPages(): AsyncIterable<Uint8Array>;
  onStart(isResumed: boolean): Promise<void>;
  storePage(page: Uint8Array, isLast: boolean): Promise<void>;
}

/** A process that loads TensorFlow, so that a native crash cannot reach the server or the embedded database. */
export class Trainer {
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  private lastTaskId = 0;

  /** TensorFlow reads its settings, and which GPU it may see, from the environment as the process starts. */
  constructor(threads: number, environment: Record<string, string>) {
    this.child = fork(compiledPath('jobs/trainer-process'), [String(threads)], {
      env: { ...process.env, ...environment },
      serialization: 'advanced',
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.child.setMaxListeners(0).on('error', (err) => log.error({ err }, 'The training process met an error.'));
    this.ended = new Promise((resolve) => this.child.once('exit', resolve).once('error', resolve));
  }

  get isAlive(): boolean {
    return this.child.connected && !this.child.killed;
  }

  async perform<Name extends TaskName>(
    task: Task<Name>,
    stocks: readonly StoredStock[],
    signal: AbortSignal,
    onProgress?: (progress: RunProgress) => Promise<void>,
    checkpoints?: CheckpointKeeper,
  ): Promise<TaskOutput<Name>> {
    const { child } = this;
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
      for await (const page of checkpoints?.savedPages() ?? []) {
        signal.throwIfAborted();
        await send(child, { type: 'checkpoint-page', taskId, page });
      }
      await send(child, { type: 'start', taskId, task, checkpointSeconds: checkpoints?.intervalSeconds });
      for await (const [reply] of replies) {
        if (reply.taskId !== taskId) continue;
        if (reply.type === 'progress') await onProgress?.(reply.progress);
        else if (reply.type === 'started') await checkpoints?.onStart(reply.isResumed);
        else if (reply.type === 'result') return reply.result as TaskOutput<Name>;
        else if (reply.type === 'out-of-memory') throw new OutOfMemory(reply.memory);
        else if (reply.type === 'failure') throw fromFailure(reply.failure);
        else if (reply.type === 'checkpoint-page') {
          await checkpoints?.storePage(reply.page, reply.isLast);
          await send(child, { type: 'page-stored', taskId });
        }
      }
      throw new TrainerCrash();
    } finally {
      await replies.return?.();
      await send(child, { type: 'cancel', taskId }).catch(() => undefined);
    }
  }

  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}

function send(child: ChildProcess, request: TrainerRequest): Promise<void> {
  return new Promise((resolve, reject) =>
    child.send(request, (error) => (error ? reject(new TrainerCrash()) : resolve())),
  );
}
