import { pinStocks } from '@lobscope/api/experiments/pin-stocks';
import type { PrismaClient } from '@lobscope/api/generated/client';
import type { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';

type Study = 'price' | 'spoofing';

/** A stock and seed make 9 price runs or 4 spoofing runs. */
export interface Shape {
  readonly study: Study;
  readonly stocks: number;
  readonly seeds: number;
  readonly experiments: number;
  /** How many of them are still training. */
  readonly live: number;
}

export interface StoredExperiment {
  readonly id: string;
  readonly study: Study;
  readonly runIds: readonly string[];
  readonly isLive: boolean;
}

/** Trains the runs that are copied, with enough test data for a report to draw its bootstrap. */
export async function trainOriginals(product: Product, stocks: number): Promise<Record<Study, string>> {
  const [price] = await product.simulate({ stocks: 1, days: IS_QUICK ? 80 : 200, 'ticks-per-day': 500, seed: 1 });
  const [spoofing] = await product.simulate({ stocks: 1, days: 2, 'ticks-per-day': 20_000, seed: 2 });
  await product.simulate({ stocks, days: 2, 'ticks-per-day': 3000, seed: 3 });
  const trained = await Promise.all([
    product.run({
      stocks: [price.symbol],
      models: ['anonymous-lob', 'broker-id', 'broker-placebo'],
      horizons: [20, 50, 100],
      epochs: IS_QUICK ? 1 : 15,
      patience: 0,
    }),
    product.run({
      study: 'spoofing',
      stocks: [spoofing.symbol],
      detectors: ['isolation-forest', 'oc-svm'],
      steps: 30,
      batchSize: 16,
      testEpisodes: 10,
      trainingEpisodes: 20,
      detectorWindows: 300,
    }),
  ]);
  const { experiment } = await product.graphql<{ experiment: { report: object } }>(
    'query ($id: ID!) { experiment(id: $id) { report { scores(by: all) { test { f1 { low } } } } } }',
    { id: trained[0].id },
  );
  if (JSON.stringify(experiment.report).includes('null')) {
    throw new Error('The report has no intervals, so its copies would be cheaper than real ones.');
  }
  return { price: trained[0].id, spoofing: trained[1].id };
}

/** Copies an original's runs, with their results and curves, to other stocks and seeds. */
export async function copyExperiment(
  prisma: PrismaClient,
  originalId: string,
  { study, stocks: stockCount, seeds }: Shape,
  details: { authorId: string; createdAt: Date; tags: string[] },
): Promise<Omit<StoredExperiment, 'isLive'>> {
  const original = await prisma.experiment.findUniqueOrThrow({ where: { id: originalId } });
  // A spoofing result names its stock.
  const stocks = await prisma.stock.findMany({
    where:
      study === 'spoofing'
        ? { experiments: { some: { experimentId: originalId } } }
        : { runs: { none: { run: { experimentId: originalId } } } },
    orderBy: { symbol: 'asc' },
    take: stockCount,
  });
  const stockIds = stocks.map(({ id }) => id);
  const spec = { ...(original.spec as object), stocks: stocks.map(({ symbol }) => symbol) };
  const { id } = await prisma.experiment.create({
    data: { name: `${stockCount} stocks, ${seeds} seeds`, study, spec, ...details },
  });
  await pinStocks(prisma, id, stockIds, ['books', 'queues']);
  const runs = await prisma.$queryRaw<{ id: string }[]>`
    WITH copies AS (
      SELECT gen_random_uuid()::text AS "copyId", "stockId", seed, run.*,
        row_number() OVER (ORDER BY place, position, seed) - 1 AS "copyPosition"
      FROM "Run" run, unnest(${stockIds}::text[]) WITH ORDINALITY AS stock ("stockId", place),
        generate_series(1, ${seeds}::int) seed
      WHERE "experimentId" = ${originalId}
    ), runs AS (
      INSERT INTO "Run" (id, "experimentId", position, job, settings, "requestedBackend", status, attempt, step,
        "plannedSteps", result, "dataFingerprint", version, "startedAt", "finishedAt")
      SELECT "copyId", ${id}, "copyPosition", "copyPosition", settings || jsonb_build_object('seed', seed),
        "requestedBackend", status, attempt, step, "plannedSteps", result, "dataFingerprint", version, "startedAt",
        "finishedAt"
      FROM copies
    ), links AS (
      INSERT INTO "RunStock" ("runId", "stockId") SELECT "copyId", "stockId" FROM copies
    ), curves AS (
      INSERT INTO "CurvePoint" ("runId", trial, step, epoch, "trainSeconds", "trainLoss", "validationLoss", "validationF1")
      SELECT "copyId", trial, point.step, epoch, "trainSeconds", "trainLoss", "validationLoss", "validationF1"
      FROM copies JOIN "CurvePoint" point ON point."runId" = copies.id
    )
    SELECT "copyId" AS id FROM copies ORDER BY "copyPosition"`;
  return { id, study, runIds: runs.map((run) => run.id) };
}
