import { setTimeout as sleep } from 'node:timers/promises';

interface Making {
  readonly runId: string;
  readonly stopper: AbortController;
  /** It never rejects, and gives the error if there was one. */
  readonly ended: Promise<{ error: unknown } | undefined>;
  askedAtMs: number;
}

/** Makes one run's predictions at a time, since that takes two processes which each hold the whole stock. */
export class SlowMaker implements AsyncDisposable {
  private making: Making | undefined;

  /** Work that nobody has asked about for twice `waitMs` gives way to another run's. */
  constructor(private readonly waitMs: number) {}

  /**
   * What `lookUp` finds, after `make` has stored it if need be. Gives nothing if that takes over `waitMs`: the work
   * goes on, for the next request to find.
   */
  async get<Value>(
    runId: string,
    lookUp: () => Promise<Value | undefined>,
    make: (signal: AbortSignal) => Promise<void>,
  ): Promise<Value | undefined> {
    const timedOut = sleep(this.waitMs, 'timed out' as const, { ref: false });
    for (;;) {
      const value = await lookUp();
      if (value !== undefined) return value;
      const making = (this.making ??= start(runId, make));
      if (making.runId === runId) making.askedAtMs = performance.now();
      else if (performance.now() - making.askedAtMs > 2 * this.waitMs) making.stopper.abort();
      const outcome = await Promise.race([making.ended, timedOut]);
      if (outcome === 'timed out') return undefined;
      if (this.making === making) this.making = undefined;
      if (outcome && making.runId === runId && !making.stopper.signal.aborted) throw outcome.error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.making?.stopper.abort();
    await this.making?.ended;
  }
}

function start(runId: string, make: (signal: AbortSignal) => Promise<void>): Making {
  const stopper = new AbortController();
  const ended = make(stopper.signal).then(
    () => undefined,
    (error: unknown) => ({ error }),
  );
  return { runId, stopper, ended, askedAtMs: performance.now() };
}
