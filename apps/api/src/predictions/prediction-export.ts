import type { ColumnValues, DataTable } from '@lobscope/market/exporting/data-table';
import { PREDICTION_COLUMNS } from '@lobscope/ml/price/exporting/columns';
import { isFinal } from '../database/status.js';
import { Refusal } from '../errors.js';
import { stocksOf } from '../runs/run-stocks.js';
import {
  openLaunchedSamples,
  selectEach,
  settingsOf,
  type LaunchedStock,
  type SampleChoice,
} from './launched-samples.js';
import { RUN_FIELDS, type PredictingRun, type PredictionLoader } from './prediction-loader.js';
import { Sampler } from './sampler.js';

type RunsOf = (stockId: string, horizon: number) => PredictingRun[];

async function* predictionBatches(
  loader: PredictionLoader,
  stocks: readonly LaunchedStock[],
  runsOf: RunsOf,
  signal: AbortSignal,
): AsyncGenerator<ColumnValues[]> {
  await using sampler = new Sampler(signal);
  await using _held = loader.repredictor.hold();
  for await (const { stock, settings } of selectEach(sampler, stocks)) {
    for (const run of runsOf(stock.id, settings.horizon)) {
      await loader.startPredictions(sampler, run, stock.stored, signal);
      yield* sampler.rows();
    }
  }
}

/** The test predictions of the chosen finished runs, or of the one with `runId`. */
export async function predictionTable(
  loader: PredictionLoader,
  { runId, ...choice }: SampleChoice & { runId?: string },
  signal: AbortSignal,
): Promise<DataTable> {
  const launched = await openLaunchedSamples(loader.prisma, choice);
  const runs = await loader.prisma.run.findMany({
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
  const runsOf: RunsOf = (stockId, horizon) =>
    cells.get(`${stockId} ${horizon}`)?.filter(({ status }) => status === 'finished') ?? [];
  const stocks = launched
    .map((stock) => ({ ...stock, horizons: stock.horizons.filter(({ horizon }) => runsOf(stock.id, horizon)[0]) }))
    .filter(({ horizons }) => horizons.length > 0);
  if (stocks.length === 0) throw new Refusal('CONFLICT', 'Only a finished run has predictions, and there is none.');
  const batches = predictionBatches(loader, stocks, runsOf, signal);
  return { name: 'predictions', columns: PREDICTION_COLUMNS, batches };
}
