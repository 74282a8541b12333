import { setTimeout as sleep } from 'node:timers/promises';

/** Does a task now, whenever it is woken, and after each quiet interval, but never twice at once. */
export class Routine implements AsyncDisposable {
  private readonly running: Promise<void>;
  private woken = new AbortController();
  private isStopped = false;

  constructor(intervalMs: number, task: () => Promise<void>, onError: (error: unknown) => void) {
    this.running = Promise.resolve().then(async () => {
      while (!this.isStopped) {
        this.woken = new AbortController();
        await task().catch(onError);
        await sleep(intervalMs, null, { signal: this.woken.signal }).catch(() => undefined);
      }
    });
  }

  wake(): void {
    this.woken.abort();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isStopped = true;
    this.wake();
    await this.running;
  }
}
