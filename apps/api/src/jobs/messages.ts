import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { Stream } from '@lobscope/ml/price/models/registry';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import type { PriceRunResult, RunProgress, StockData } from '@lobscope/ml/price/types';
import type { MessagePort } from 'node:worker_threads';
import type { Failure } from '../errors.js';

export type Streams = Record<Stream, Uint8Array[]>;

export interface TrainingTask {
  readonly stock: Omit<StockData, Stream>;
  readonly settings: PriceRunSettings;
  readonly backend: BackendRequest;
}

/** From the server to the trainer process. Blocks go ahead in pages, since one large message would stall the server. */
export type TrainerRequest = { readonly taskId: number } & (
  | { readonly type: 'blocks'; readonly stream: Stream; readonly blocks: Uint8Array[] }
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
  readonly streams: Streams;
  /** Replies go out through it, and any message that comes in cancels the task. */
  readonly port: MessagePort;
}
