import { Piscina } from 'piscina';
import { compiledPath } from '../installation.js';
import type * as analyses from './analysis-thread.js';

type Analyses = typeof analyses;

/** Does what is too slow for the main thread, yet must not wait behind training. */
export class Analyst implements AsyncDisposable {
  private readonly pool: Piscina;

  constructor(staysWarm: boolean) {
    this.pool = new Piscina({
      filename: compiledPath('jobs/analysis-thread'),
      minThreads: staysWarm ? 1 : 0,
      maxThreads: 2,
      idleTimeout: 60_000,
    });
  }

  run<Name extends keyof Analyses>(
    name: Name,
    input: Parameters<Analyses[Name]>[0],
  ): Promise<Awaited<ReturnType<Analyses[Name]>>> {
    return this.pool.run(input, { name }) as Promise<Awaited<ReturnType<Analyses[Name]>>>;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.pool.destroy();
  }
}
