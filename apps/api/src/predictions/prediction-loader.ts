import type { RunPredictions } from '@lobscope/ml/price/apply';
import type { AppliedResult } from '@lobscope/ml/price/types';
import { found } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { stocksOf, WITH_STOCKS } from '../runs/run-stocks.js';
import type { StoredStock } from '../stocks/stored-stock.js';
import type { DayPredictions } from './day-predictions.js';
import { openLaunchedSamples, selectEach, settingsOf, type SampleChoice } from './launched-samples.js';
import { readPredictions } from './prediction-blocks.js';
import { Repredictor } from './repredictor.js';
import { Sampler } from './sampler.js';

export const RUN_FIELDS = {
  id: true,
  status: true,
  experimentId: true,
  settings: true,
  externalName: true,
  ...WITH_STOCKS,
} as const;
export type PredictingRun = Prisma.RunGetPayload<{ select: typeof RUN_FIELDS }>;

export function choiceOf(run: PredictingRun): SampleChoice {
  return { experiment: run.experimentId, stock: stocksOf(run)[0].symbol, horizon: settingsOf(run).horizon };
}

/** Gives a sampler a finished run's predictions: an external run's as they were uploaded, any other's from its weights. */
export class PredictionLoader {
  readonly repredictor = new Repredictor();

  constructor(readonly prisma: PrismaClient) {}

  async requireRun(id: string): Promise<PredictingRun> {
    const where = { id, experiment: { deletedAt: null } };
    return found(await this.prisma.run.findUnique({ where, select: RUN_FIELDS }), 'run', id);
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

  /** The sampler must hold the run's samples. */
  async startPredictions(
    sampler: Sampler,
    run: PredictingRun,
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
