import type { ColumnValues, DataTable } from '@lobscope/market/exporting/data-table';
import type { RunPredictions } from '@lobscope/ml/price/apply';
import { PREDICTION_COLUMNS } from '@lobscope/ml/price/exporting/columns';
import type { AppliedResult } from '@lobscope/ml/price/types';
import { isFinal } from '../database/status.js';
import { found, Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { stocksOf, WITH_STOCKS } from '../runs/run-stocks.js';
import type { StoredStock } from '../stocks/stored-stock.js';
import type { DayPredictions } from './day-predictions.js';
import { openLaunchedSamples, selectEach, settingsOf, type SampleChoice } from './launched-samples.js';
import { readPredictions } from './prediction-blocks.js';
import { Repredictor } from './repredictor.js';
import { Sampler } from './sampler.js';

const RUN_FIELDS = {
  id: true,
  status: true,
  experimentId: true,
  settings: true,
  externalName: true,
  ...WITH_STOCKS,
} as const;
type ExportedRun = Prisma.RunGetPayload<{ select: typeof RUN_FIELDS }>;

function choiceOf(run: ExportedRun): SampleChoice {
  return { experiment: run.experimentId, stock: stocksOf(run)[0].symbol, horizon: settingsOf(run).horizon };
}

/** Finished runs' test predictions: an external run's as they were uploaded, and any other's from its weights. */
export class PredictionExport {
  private readonly repredictor = new Repredictor();

  constructor(private readonly prisma: PrismaClient) {}

  async ofRun(id: string, signal: AbortSignal): Promise<DataTable> {
    return this.ofExperiment(choiceOf(await this.requireRun(id)), signal, id);
  }

  /** A finished run's predictions on a date, which may be none, and then on its other test days from the nearest. */
  async *byDay(id: string, date: string, signal: AbortSignal): AsyncGenerator<DayPredictions, void> {
    await using sampler = new Sampler(signal);
    await this.loadRun(sampler, id, signal);
    const distance = (day: string): number => Math.abs(Date.parse(day) - Date.parse(date));
    const days = (await sampler.step('testDays', null)).sort((a, b) => distance(a) - distance(b));
    for (const day of new Set([date, ...days])) yield await sampler.step('predictionsOn', day);
  }

  /** Leaves the sampler holding a finished run's samples and predictions. */
  async loadRun(sampler: Sampler, id: string, signal: AbortSignal, withValidation = false): Promise<void> {
    const run = await this.requireRun(id);
    const stocks = await openLaunchedSamples(this.prisma, choiceOf(run));
    await using _held = this.repredictor.hold();
    for await (const { stock } of selectEach(sampler, stocks)) {
      await this.startPredictions(sampler, run, stock.stored, signal, withValidation);
    }
  }

  async ofExperiment(choice: SampleChoice, signal: AbortSignal, runId?: string): Promise<DataTable> {
    const launched = await openLaunchedSamples(this.prisma, choice);
    const runs = await this.prisma.run.findMany({
      where: { id: runId, experimentId: choice.experiment },
      orderBy: { position: 'asc' },
      select: RUN_FIELDS,
    });
    const cells = Map.groupBy(runs, (run) => `${stocksOf(run)[0].id} ${settingsOf(run).horizon}`);
    const chosen = launched.flatMap(({ id, horizons }) =>
      horizons.flatMap(({ horizon }) => cells.get(`${id} ${horizon}`) ?? []),
    );
    // The file could not say that it lacks them.
    if (!runId && chosen.some(({ status }) => !isFinal(status))) {
      throw new Refusal(
        'CONFLICT',
        "Some of these runs have not ended. Wait for them, or export one finished run's predictions.",
      );
    }
    const runsOf = (stockId: string, horizon: number): ExportedRun[] =>
      cells.get(`${stockId} ${horizon}`)?.filter(({ status }) => status === 'finished') ?? [];
    const stocks = launched
      .map((stock) => ({ ...stock, horizons: stock.horizons.filter(({ horizon }) => runsOf(stock.id, horizon)[0]) }))
      .filter(({ horizons }) => horizons.length > 0);
    if (stocks.length === 0) throw new Refusal('CONFLICT', 'Only a finished run has predictions, and there is none.');
    return { name: 'predictions', columns: PREDICTION_COLUMNS, batches: this.batches(stocks, runsOf, signal) };
  }

  private async *batches(
    stocks: Parameters<typeof selectEach>[1],
    runsOf: (stockId: string, horizon: number) => ExportedRun[],
    signal: AbortSignal,
  ): AsyncGenerator<ColumnValues[]> {
    await using sampler = new Sampler(signal);
    await using _held = this.repredictor.hold();
    for await (const { stock, settings } of selectEach(sampler, stocks)) {
      for (const run of runsOf(stock.id, settings.horizon)) {
        await this.startPredictions(sampler, run, stock.stored, signal);
        yield* sampler.rows();
      }
    }
  }

  private async requireRun(id: string): Promise<ExportedRun> {
    const where = { id, experiment: { deletedAt: null } };
    return found(await this.prisma.run.findUnique({ where, select: RUN_FIELDS }), 'run', id);
  }

  private async startPredictions(
    sampler: Sampler,
    run: ExportedRun,
    stock: StoredStock,
    signal: AbortSignal,
    withValidation = false,
  ): Promise<void> {
    const { prisma } = this;
    const { result } = await prisma.run.findUniqueOrThrow({ where: { id: run.id }, select: { result: true } });
    const { backend, parts, test: confusion } = result as unknown as AppliedResult;
    const settings = settingsOf(run);
    const fromWeights = async (): Promise<RunPredictions> => {
      const { safetensors: weights } = await prisma.runWeights.findUniqueOrThrow({ where: { runId: run.id } });
      return this.repredictor.predict(stock, { settings, weights, backend, withValidation }, signal);
    };
    const predictions = await (run.externalName === null
      ? fromWeights()
      : readPredictions(prisma, run.id, parts, withValidation));
    await sampler.step('startPredictions', { model: settings.model, seed: settings.seed, predictions, confusion });
  }
}
