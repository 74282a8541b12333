import type { Stream } from '@lobscope/market/importing/types';
import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Memory } from '@lobscope/ml/engine/out-of-memory';
import type { RunProgress } from '@lobscope/ml/study/run-hooks';
import type { StockData } from '@lobscope/ml/study/stock-data';
import type { MessagePort } from 'node:worker_threads';
import type { Failure } from '../errors.js';
import type { TaskInput, TaskName } from './tasks.js';

export interface Task<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly input: TaskInput<Name>;
  readonly backend: BackendRequest;
}

/**
 * From the server to the trainer process. Each stock goes ahead with its blocks after it in pages, since one large
 * message would stall the server. Checkpoints travel in pages too, both ways.
 */
export type TrainerRequest = { readonly taskId: number } & (
  | { readonly type: 'stock'; readonly stock: Omit<StockData, Stream> }
  | { readonly type: 'blocks'; readonly stream: Stream; readonly blocks: Uint8Array[] }
  | { readonly type: 'checkpoint-page'; readonly page: Uint8Array }
  | { readonly type: 'start'; readonly task: Task; readonly checkpointSeconds?: number }
  | { readonly type: 'page-stored' }
  | { readonly type: 'cancel' }
);

export type ThreadNotice = 'cancel' | 'checkpoint-stored';

/** From a training thread, all on one port so that they keep their order. */
export type ThreadReply =
  | { readonly type: 'progress'; readonly progress: RunProgress }
  | { readonly type: 'started'; readonly isResumed: boolean }
  | { readonly type: 'checkpoint'; readonly checkpoint: Uint8Array }
  | { readonly type: 'result'; readonly result: unknown }
  | { readonly type: 'failure'; readonly failure: Failure }
  | { readonly type: 'out-of-memory'; readonly memory: Memory }
  | { readonly type: 'cancelled' };

/** A checkpoint's first page keeps its place among the replies. Each later one waits until the last is stored. */
export type TaskReply =
  | Exclude<ThreadReply, { type: 'checkpoint' }>
  | { readonly type: 'checkpoint-page'; readonly page: Uint8Array; readonly isLast: boolean };

export type TrainerReply = TaskReply & { readonly taskId: number };

export interface ThreadTask extends Task {
  readonly stocks: readonly StockData[];
  /** Absent where the task takes no checkpoints. */
  readonly checkpointSeconds?: number;
  /** Those of the checkpoint that an earlier attempt left. */
  readonly savedPages: Uint8Array[];
  /** Replies go out through it, and notices come in. */
  readonly port: MessagePort;
}
