import { STREAMS, type Stream } from '@lobscope/market/importing/types';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { constants, getPriority, setPriority } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { toFailure } from '../errors.js';
import { letHeapGrow } from '../heap-growth.js';
import { compiledPath } from '../installation.js';
import type { TaskReply, ThreadNotice, ThreadReply, ThreadTask, TrainerReply, TrainerRequest } from './messages.js';

/** Other queries get their turn on the embedded database between two pages. */
const CHECKPOINT_PAGE_BYTES = 2 ** 19;

// Training fills every core, and the server should still answer first. Threads made from here on inherit this.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
letHeapGrow();

const pool = new Piscina<ThreadTask, void>({
  filename: compiledPath('jobs/training-thread'),
  minThreads: 0,
  maxThreads: Number(process.argv[2]),
  // A thread that has loaded TensorFlow starts its next run a second sooner.
  idleTimeout: Infinity,
});

/** What has come of a task that is yet to start. */
interface Arrival {
  readonly stocks: (StockData & Record<Stream, Uint8Array[]>)[];
  readonly savedPages: Uint8Array[];
}

const arriving = new Map<number, Arrival>();
const running = new Map<number, Record<'cancel' | 'page-stored', () => void>>();

function start(taskId: number, task: Omit<ThreadTask, 'port'>): void {
  const reply = (message: TaskReply): void => void process.send?.({ ...message, taskId } satisfies TrainerReply);
  const { port1, port2 } = new MessageChannel();
  const notify = (notice: ThreadNotice): void => port1.postMessage(notice);
  let unsent: Uint8Array | undefined;
  const sendPage = (bytes: Uint8Array): void => {
    unsent = bytes.length > CHECKPOINT_PAGE_BYTES ? bytes.subarray(CHECKPOINT_PAGE_BYTES) : undefined;
    reply({ type: 'checkpoint-page', page: bytes.subarray(0, CHECKPOINT_PAGE_BYTES), isLast: !unsent });
  };
  running.set(taskId, {
    cancel: () => notify('cancel'),
    'page-stored': () => (unsent ? sendPage(unsent) : notify('checkpoint-stored')),
  });
  port1.on('message', (message: ThreadReply) =>
    message.type === 'checkpoint' ? sendPage(message.checkpoint) : reply(message),
  );
  port1.on('close', () => running.delete(taskId));
  const blocks = task.stocks.flatMap((stock) => STREAMS.flatMap((stream) => stock[stream] ?? []));
  const transferList = [port2, ...[...blocks, ...task.savedPages].map((bytes) => bytes.buffer as ArrayBuffer)];
  pool.run({ ...task, port: port2 }, { transferList }).catch((error) => {
    reply({ type: 'failure', failure: toFailure(error) });
  });
}

process.on('message', (request: TrainerRequest) => {
  const { taskId } = request;
  const arrival = arriving.get(taskId) ?? { stocks: [], savedPages: [] };
  const { stocks, savedPages } = arrival;
  arriving.set(taskId, arrival);
  if (request.type === 'stock') {
    stocks.push({ ...request.stock, books: [], queues: [], events: [], labels: [] });
  } else if (request.type === 'blocks') {
    // The blocks are views of the message, and need buffers of their own to be transferred.
    stocks[stocks.length - 1][request.stream].push(...request.blocks.map((block) => new Uint8Array(block)));
  } else if (request.type === 'checkpoint-page') {
    savedPages.push(new Uint8Array(request.page));
  } else {
    arriving.delete(taskId);
    if (request.type === 'start')
      start(taskId, { ...request.task, ...arrival, checkpointSeconds: request.checkpointSeconds });
    else running.get(taskId)?.[request.type]();
  }
});

// There is nothing to save, and an orderly exit would wait for threads that are inside TensorFlow.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
// Ctrl-C reaches the whole process group, but it is the server that puts runs back in the queue.
process.on('SIGINT', () => undefined);
