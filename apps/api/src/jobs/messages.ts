import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import type { PriceRunResult, RunProgress, StockData } from '@lobscope/ml/price/types';
import type { MessagePort } from 'node:worker_threads';
import type { Failure } from '../errors.js';

export interface TrainingTask {
  readonly stock: Omit<StockData, 'books'>;
  readonly settings: PriceRunSettings;
  readonly backend: BackendRequest;
}

/** From the server to the trainer process. Books go ahead in pages, since one large message would stall the server. */
export type TrainerRequest = { readonly taskId: number } & (
  | { readonly type: 'books'; readonly blocks: Uint8Array[] }
  | { readonly type: 'start'; readonly task: TrainingTask }
  | { readonly type: 'cancel' }
);

/** From a training thread, all on one port so that they keep their order. */
export type ThreadReply =
  | { readonly type: 'progress'; readonly progress: RunProgress }
  | { readonly type: 'result'; readonly result: PriceRunResult }
  | { readonly type: 'failure'; readonly failure: Failure }
  | { readonly type: 'cancelled' };

export type TrainerReply = ThreadReply & { readonly taskId: number };

export interface ThreadTask extends TrainingTask {
  readonly books: Uint8Array[];
  /** Replies go out through it, and any message that comes in cancels the task. */
  readonly port: MessagePort;
}
