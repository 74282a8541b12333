import type { ColumnValues } from '@lobscope/market/exporting/data-table';
import { fork } from 'node:child_process';
import { on } from 'node:events';
import { fromFailure } from '../errors.js';
import { compiledPath } from '../installation.js';
import type { StoredStock } from '../stocks/stored-stock.js';
import type { StepReply, Steps } from './samples-process.js';

/**
 * A process of one request's own, or one backtested run's, which holds one stock at a time. A slow download so delays
 * nothing else. A thread will not do: stopping one while it reads Parquet aborts the server.
 */
export class Sampler implements AsyncDisposable {
  // A parent that runs from source would pass on its way of resolving packages.
  private readonly child = fork(compiledPath('predictions/samples-process'), {
    serialization: 'advanced',
    stdio: ['ignore', 2, 2, 'ipc'],
    execArgv: [],
  });

  private readonly ended = new Promise((resolve) => this.child.once('exit', resolve).once('error', resolve));
  private readonly replies = on(this.child, 'message', { close: ['close'] });
  private readonly stop = (): void => void this.child.kill('SIGKILL');

  constructor(private readonly signal?: AbortSignal) {
    signal?.addEventListener('abort', this.stop);
  }

  /** One at a time. */
  async step<Name extends keyof Steps>(
    name: Name,
    input: Parameters<Steps[Name]>[0],
  ): Promise<Awaited<ReturnType<Steps[Name]>>> {
    // A message that cannot be sent means that the child has gone, and so gets no reply.
    this.child.send({ name, input }, () => undefined);
    const [reply] = ((await this.replies.next()).value ?? []) as StepReply[] | [undefined];
    this.signal?.throwIfAborted();
    if (!reply) throw new Error(`The samples' process ended with ${this.child.signalCode ?? this.child.exitCode}.`);
    if ('failure' in reply) throw fromFailure(reply.failure);
    return reply.value as Awaited<ReturnType<Steps[Name]>>;
  }

  async load(stock: StoredStock): Promise<void> {
    await this.step('startStock', { symbol: stock.symbol, tick: stock.tick });
    for await (const page of stock.pages()) await this.step('addBlocks', page);
  }

  /** Those of the table that was started last. */
  async *rows(): AsyncGenerator<ColumnValues[], void> {
    for (let batch; (batch = await this.step('nextRows', null));) yield batch;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.signal?.removeEventListener('abort', this.stop);
    this.stop();
    await this.ended;
  }
}
