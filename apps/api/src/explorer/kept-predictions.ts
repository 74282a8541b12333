import type { Grid } from '@lobscope/market/thinning/grid';
import { utcMidnightNs } from '@lobscope/market/time';
import { Refusal } from '../errors.js';
import type { DayPredictions } from '../predictions/day-predictions.js';
import type { PredictionService } from '../predictions/prediction-service.js';
import { SlowMaker } from '../predictions/slow-maker.js';
import type { BookDay } from './day-types.js';
import { CACHE_BYTES, PREDICTION_WAIT_MS } from './limits.js';
import type { PredictionColumns } from './overlay-types.js';
import type { Thinner } from './thinner.js';

/** What a day with no samples costs. */
const ENTRY_BYTES = 1000;

const bytesOf = ({ ticks, timesNs, actual, classes, probabilities }: DayPredictions): number =>
  [ticks, timesNs, actual, classes, probabilities].reduce((sum, each) => sum + (each?.byteLength ?? 0), ENTRY_BYTES);

/** Runs' predictions, kept by day in the thinning thread. */
export class KeptPredictions implements AsyncDisposable {
  private readonly maker = new SlowMaker(PREDICTION_WAIT_MS);

  constructor(
    private readonly source: Pick<PredictionService, 'byDay'>,
    private readonly thinner: Pick<Thinner, 'run'>,
  ) {}

  /** Gives nothing if they are not ready after a short wait. The work goes on, for the next request to find. */
  async thin(runId: string, { date, startNs }: BookDay, grid: Grid): Promise<PredictionColumns | undefined> {
    const dayStartNs = Number(startNs - utcMidnightNs(date));
    return this.maker.get(
      runId,
      () => this.thinner.run('thinKeptPredictions', { runId, date, dayStartNs, grid }),
      (signal) => this.make(runId, date, signal),
    );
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

  [Symbol.asyncDispose](): Promise<void> {
    return this.maker[Symbol.asyncDispose]();
  }
}
