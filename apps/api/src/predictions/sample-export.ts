import type { ColumnValues, DataTable } from '@lobscope/market/exporting/data-table';
import { sampleColumns, type SampleShape } from '@lobscope/ml/price/exporting/columns';
import type { PrismaClient } from '../generated/client.js';
import { openLaunchedSamples, selectEach, type LaunchedStock, type SampleChoice } from './launched-samples.js';
import { Sampler } from './sampler.js';

async function storedLevels(prisma: PrismaClient, experimentId: string, stockIds: string[]): Promise<number> {
  const [{ levels }] = await prisma.$queryRaw<[{ levels: number | null }]>`
    SELECT max(levels) AS levels
    FROM "ExperimentStock" AS pinned CROSS JOIN unnest("dayIds") AS "dayId" JOIN "StockDay" ON id = "dayId"
    WHERE "experimentId" = ${experimentId} AND pinned."stockId" = ANY(${stockIds}::text[]) AND stream = 'books'`;
  return levels ?? 1;
}

async function* batchesOf(
  stocks: readonly LaunchedStock[],
  shape: SampleShape,
  signal: AbortSignal,
): AsyncGenerator<ColumnValues[]> {
  await using sampler = new Sampler(signal);
  for await (const _ of selectEach(sampler, stocks, shape.slots)) {
    await sampler.step('startSamples', shape);
    yield* sampler.rows();
  }
}

export async function sampleTable(
  prisma: PrismaClient,
  { windows, ...choice }: SampleChoice & { windows: boolean },
  signal: AbortSignal,
): Promise<DataTable> {
  const stocks = await openLaunchedSamples(prisma, choice);
  const [{ brokerSlots }] = stocks[0].horizons;
  const levels = Math.max(...stocks.map(({ horizons }) => horizons[0].levels));
  // Of the stocks to which a model is applied, only some may have queues.
  const needsQueues = stocks.some(({ horizons }) => horizons[0].needsQueues);
  const ids = stocks.map(({ id }) => id);
  const shape = {
    levels: Math.min(levels, await storedLevels(prisma, choice.experiment, ids)),
    slots: needsQueues ? brokerSlots : 0,
    windows,
  };
  return { name: 'samples', columns: sampleColumns(shape), batches: batchesOf(stocks, shape, signal) };
}
