import type { Grid } from '@lobscope/market/thinning/grid';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../errors.js';
import type { DayPredictions } from '../predictions/day-predictions.js';
import type { PredictionService } from '../predictions/prediction-service.js';
import type { BookDay } from './day-types.js';
import { CACHE_BYTES, PREDICTION_WAIT_MS } from './limits.js';
import type { PredictionColumns } from './overlay-types.js';
import type { Thinner } from './thinner.js';

/** Work that nobody has asked about for this long gives way to another run's. */
const ABANDONED_MS = 2 * PREDICTION_WAIT_MS;
/** What a day with no samples costs. */
const ENTRY_BYTES = 1000;

interface Making {
  readonly runId: string;
  readonly stopper: AbortController;
  /** It never rejects, and gives the error if there was one. */
  readonly ended: Promise<{ error: unknown } | undefined>;
  askedAtMs: number;
}

const bytesOf = ({ ticks, timesNs, actual, classes, probabilities }: DayPredictions): number =>
  [ticks, timesNs, actual, classes, probabilities].reduce((sum, each) => sum + (each?.byteLength ?? 0), ENTRY_BYTES);

/** Makes one run's predictions at a time, since that takes two processes which each hold the whole stock. */
export class KeptPredictions implements AsyncDisposable {
  private making: Making | undefined;

  constructor(
    private readonly source: Pick<PredictionService, 'byDay'>,
    private readonly thinner: Pick<Thinner, 'run'>,
  ) {}

  /** Gives nothing if they are not ready after a short wait. The work goes on, for the next request to find. */
  async thin(runId: string, { date, startNs }: BookDay, grid: Grid): Promise<PredictionColumns | undefined> {
    const dayStartNs = Number(startNs - BigInt(Date.parse(date)) * 1_000_000n);
    const timedOut = sleep(PREDICTION_WAIT_MS, 'timed out' as const, { ref: false });
    for (;;) {
      const columns = await this.thinner.run('thinKeptPredictions', { runId, date, dayStartNs, grid });
      if (columns) return columns;
      const making = (this.making ??= this.start(runId, date));
      if (making.runId === runId) making.askedAtMs = performance.now();
      else if (performance.now() - making.askedAtMs > ABANDONED_MS) making.stopper.abort();
      const outcome = await Promise.race([making.ended, timedOut]);
      if (outcome === 'timed out') return undefined;
      if (this.making === making) this.making = undefined;
      if (outcome && making.runId === runId && !making.stopper.signal.aborted) throw outcome.error;
    }
  }

  private start(runId: string, date: string): Making {
    const stopper = new AbortController();
    const ended = this.make(runId, date, stopper.signal).then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    return { runId, stopper, ended, askedAtMs: performance.now() };
  }

  /** The neighbouring days come with it, as far as they leave room for another run's. */
  private async make(runId: string, date: string, signal: AbortSignal): Promise<void> {
    let runBytes = 0;
    for await (const day of this.source.byDay(runId, date, signal)) {
      const size = bytesOf(day);
      runBytes += size;
      if (day.date !== date && runBytes > CACHE_BYTES.predictions / 2) return;
      if (size > CACHE_BYTES.predictions) {
        throw new Refusal('TOO_LARGE', `This run has too many predictions on ${date} to show. Export them instead.`);
      }
      await this.thinner.run('keepPredictions', { runId, day, size });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.making?.stopper.abort();
    await this.making?.ended;
  }
}
