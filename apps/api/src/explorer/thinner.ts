import { Piscina } from 'piscina';
import { compiledPath } from '../installation.js';
import type * as thread from './thinning-thread.js';

type Tasks = typeof thread;

/** With the thread goes all that it holds. */
const IDLE_MS = 30 * 60_000;

/** One thread, since it keeps what it has read. It is not the analyst's, where a zoom would wait behind a report. */
export class Thinner implements AsyncDisposable {
  private readonly pool: Piscina;

  constructor(startsAtOnce = false) {
    this.pool = new Piscina({
      filename: compiledPath('explorer/thinning-thread'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
    });
    // A failure shows again when the thread is needed.
    if (startsAtOnce) this.run('start', undefined).catch(() => undefined);
  }

  run<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    return this.pool.run(input, { name }) as Promise<ReturnType<Tasks[Name]>>;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.pool.destroy();
  }
}
