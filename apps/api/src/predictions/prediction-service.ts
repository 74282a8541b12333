import type { DataTable } from '@lobscope/market/exporting/data-table';
import { z } from 'zod';
import { batchBy } from '../database/batching.js';
import { parseInput } from '../errors.js';
import type { Experiment, PrismaClient } from '../generated/client.js';
import type { Uploads } from '../imports/uploads.js';
import type { RunQueue } from '../jobs/run-queue.js';
import type { StockService } from '../stocks/stock-service.js';
import { applyRun, applySchema } from './apply-run.js';
import type { DayPredictions } from './day-predictions.js';
import { findExternalNames, removeExternal, scoreUploads, type ExternalName } from './external-models.js';
import { predictionTable } from './prediction-export.js';
import { choiceOf, PredictionLoader } from './prediction-loader.js';
import { sampleTable } from './sample-export.js';
import type { Sampler } from './sampler.js';

const MAX_NAME_CHARACTERS = 60;

// Strict, since a mistyped filter would export everything.
const choiceSchema = z.strictObject({
  experiment: z.string("Give an experiment's id."),
  stock: z.string().trim().optional(),
  horizon: z.coerce.number('Give a whole number of ticks.').int().min(1).optional(),
});
const samplesSchema = choiceSchema.extend({ windows: z.stringbool().default(true) });
const runSchema = z.strictObject({ run: z.string() }, 'A run has one stock and horizon, so give nothing else.');

const uploadSchema = z.object({
  uploads: z.array(z.string()).min(1, 'Give at least one file.'),
  name: z
    .string()
    .trim()
    .min(1, 'Give the model a name.')
    .max(MAX_NAME_CHARACTERS)
    .regex(/^[^\p{C}\p{Zl}\p{Zp}]*$/u, 'Use one line of printable text.'),
});

interface PredictionParts {
  readonly prisma: PrismaClient;
  readonly stocks: StockService;
  readonly uploads: Uploads;
  readonly queue: RunQueue;
}

/** What goes between the price study and models or data that it did not train on. */
export class PredictionService {
  private readonly loader: PredictionLoader;
  /** Uploads are scored one at a time, since each has a process that may take gigabytes. */
  private lastScoring: Promise<unknown> = Promise.resolve();

  private readonly externals = batchBy<ExternalName>(
    ({ experimentId }) => experimentId,
    (ids) => findExternalNames(this.parts.prisma, ids),
  );

  constructor(private readonly parts: PredictionParts) {
    this.loader = new PredictionLoader(parts.prisma);
  }

  /** `query` is a request's, unchecked: experiment, and optionally stock, horizon and windows. */
  async samples(query: object, signal: AbortSignal): Promise<DataTable> {
    return await sampleTable(this.parts.prisma, parseInput(samplesSchema, query), signal);
  }

  /** `query` is a request's, unchecked: run, or experiment and optionally stock and horizon. */
  async predictions(query: object, signal: AbortSignal): Promise<DataTable> {
    if (!('run' in query)) return await predictionTable(this.loader, parseInput(choiceSchema, query), signal);
    const run = await this.loader.requireRun(parseInput(runSchema, query).run);
    return await predictionTable(this.loader, { ...choiceOf(run), runId: run.id }, signal);
  }

  byDay(runId: string, date: string, signal: AbortSignal): AsyncGenerator<DayPredictions, void> {
    return this.loader.byDay(runId, date, signal);
  }

  /** Leaves the sampler holding a finished run's samples, with its test predictions and any for validation. */
  loadWithValidation(sampler: Sampler, runId: string, signal: AbortSignal): Promise<void> {
    return this.loader.loadRun(sampler, runId, signal, true);
  }

  async externalNames(experimentId: string): Promise<string[]> {
    return (await this.externals(experimentId)).map(({ name }) => name);
  }

  /** Gives the name as it was stored. */
  async score({ experimentId, ...input }: ExternalName & { uploads: string[] }): Promise<string> {
    const { name, uploads: ids } = parseInput(uploadSchema, input);
    const uploads = this.parts.uploads.take(ids);
    try {
      await using scratch = await this.parts.uploads.makeScratchFolder();
      const scoring = this.lastScoring.then(() =>
        scoreUploads(this.parts.prisma, { experimentId, name }, { uploads, scratchFolder: scratch.path }),
      );
      this.lastScoring = scoring.catch(() => undefined);
      await scoring;
      return name;
    } finally {
      await this.parts.uploads.discard(uploads);
    }
  }

  remove(named: ExternalName): Promise<void> {
    return removeExternal(this.parts.prisma, named);
  }

  apply(input: object, authorId: string): Promise<Experiment> {
    return applyRun(this.parts, parseInput(applySchema, input), authorId);
  }
}
