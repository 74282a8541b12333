import { LRUCache } from 'lru-cache';
import { addAbortListener } from 'node:events';
import { Refusal } from '../errors.js';
import type { PredictionService } from '../predictions/prediction-service.js';
import { Sampler } from '../predictions/sampler.js';
import { SlowMaker } from '../predictions/slow-maker.js';
import { BACKTEST_WAIT_MS, KEPT } from './limits.js';

interface Kept {
  readonly sampler: Sampler;
  /** Settles once the work that has been given to the sampler has. */
  idle: Promise<unknown>;
}

/**
 * Keeps each backtested run's quotes and predictions in the process that read them. So they never pass through the
 * server's own thread, and ending the process gives all of their memory back.
 */
export class KeptTapes implements AsyncDisposable {
  private readonly maker = new SlowMaker(BACKTEST_WAIT_MS);
  private readonly kept = new LRUCache<string, Kept>({
    maxSize: KEPT.bytes,
    ttl: KEPT.idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: ({ sampler, idle }) => void idle.then(() => sampler[Symbol.asyncDispose]()),
  });

  constructor(private readonly predictions: Pick<PredictionService, 'loadWithValidation'>) {}

  /** Gives nothing if the run's tape is not ready after a short wait. Its making goes on, for the next request. */
  use<Value>(runId: string, work: (sampler: Sampler) => Promise<Value>): Promise<Value | undefined> {
    const lookUp = async (): Promise<Value | undefined> => {
      const kept = this.kept.get(runId);
      if (!kept) return undefined;
      const answer = kept.idle.then(() => work(kept.sampler));
      kept.idle = answer.catch((error: unknown) => {
        // The process may have died, so the next request gets another.
        if (!(error instanceof Refusal) && this.kept.peek(runId) === kept) this.kept.delete(runId);
      });
      return answer;
    };
    return this.maker.get(runId, lookUp, (signal) => this.record(runId, signal));
  }

  private async record(runId: string, signal: AbortSignal): Promise<void> {
    // The sampler outlives the signal, so it cannot be given it.
    const sampler = new Sampler();
    using _stopping = addAbortListener(signal, () => void sampler[Symbol.asyncDispose]());
    try {
      await this.predictions.loadWithValidation(sampler, runId, signal);
      const bytes = KEPT.processBytes + (await sampler.step('recordTape', null));
      signal.throwIfAborted();
      this.kept.set(runId, { sampler, idle: Promise.resolve() }, { size: Math.min(bytes, KEPT.bytes) });
    } catch (error) {
      await sampler[Symbol.asyncDispose]();
      throw error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.maker[Symbol.asyncDispose]();
    await Promise.all([...this.kept.values()].map(({ sampler }) => sampler[Symbol.asyncDispose]()));
    this.kept.clear();
  }
}
