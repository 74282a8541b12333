import type { Claim } from './attempt.js';
import type { Trainer } from './trainer.js';

/** Gives whether the attempt still owned its row, and otherwise changes nothing. */
type WriteStatus = (data: { status: 'queued' | 'failed'; error?: string }) => Promise<boolean>;

/** This process's attempts at the jobs of a kind that has one row each. */
export class RowClaims {
  private readonly active = new Map<string, AbortController>();

  abort(id: string): void {
    this.active.get(id)?.abort();
  }

  /** For a row that has just been marked as running. `work` may call `lose` to abort its own signal. */
  hold(
    id: string,
    write: WriteStatus,
    work: (trainer: Trainer, signal: AbortSignal, lose: () => void) => Promise<void>,
  ): Claim {
    const lost = new AbortController();
    this.active.set(id, lost);
    return {
      lost: lost.signal,
      work: (trainer, signal) => work(trainer, signal, () => lost.abort()),
      async requeue() {
        if (!(await write({ status: 'queued' }))) lost.abort();
      },
      fail: (error) => write({ status: 'failed', error }),
      [Symbol.dispose]: () => {
        if (this.active.get(id) === lost) this.active.delete(id);
      },
    };
  }
}
