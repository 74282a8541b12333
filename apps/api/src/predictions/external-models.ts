import { externalModel, isBuiltInName, isSameName, type ExternalSettings } from '@lobscope/ml/price/external/naming';
import type { TestResult } from '@lobscope/ml/price/types';
import { randomUUID } from 'node:crypto';
import { Refusal } from '../errors.js';
import { MAX_RUNS_PER_LAUNCH } from '../experiments/launch-plan.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Upload } from '../imports/uploads.js';
import { VERSION } from '../installation.js';
import { openLaunchedSamples, selectEach, type LaunchedStock } from './launched-samples.js';
import { sweepPredictions, writePredictions } from './prediction-blocks.js';
import { Sampler } from './sampler.js';

interface ExternalRun {
  readonly id: string;
  readonly stock: LaunchedStock;
  readonly settings: ExternalSettings;
  readonly result: TestResult;
  readonly blockIds: readonly string[];
}

export interface ExternalName {
  readonly experimentId: string;
  readonly name: string;
}

/** In the order of their upload. */
export async function findExternalNames(
  database: Prisma.TransactionClient,
  experimentIds: string[],
): Promise<ExternalName[]> {
  const groups = await database.run.groupBy({
    by: ['experimentId', 'externalName'],
    where: { experimentId: { in: experimentIds }, externalName: { not: null } },
    orderBy: { _min: { position: 'asc' } },
  });
  return groups.map(({ experimentId, externalName }) => ({ experimentId, name: externalName! }));
}

async function externalNames(database: Prisma.TransactionClient, experimentId: string): Promise<string[]> {
  return (await findExternalNames(database, [experimentId])).map(({ name }) => name);
}

async function checkName(database: Prisma.TransactionClient, { experimentId, name }: ExternalName): Promise<void> {
  if (isBuiltInName(name)) {
    throw new Refusal('BAD_USER_INPUT', `"${name}" is the name of a built-in model or baseline. Choose another.`);
  }
  const taken = (await externalNames(database, experimentId)).find((each) => isSameName(each, name));
  if (taken === undefined) return;
  throw new Refusal(
    'CONFLICT',
    `This experiment already has a model named "${taken}". Remove it, or choose another name.`,
  );
}

/** Stores a finished run for each stock, horizon and seed of the files, or nothing. */
export async function scoreUploads(
  prisma: PrismaClient,
  named: ExternalName,
  files: { uploads: Upload[]; scratchFolder: string },
): Promise<void> {
  const stocks = await openLaunchedSamples(prisma, { experiment: named.experimentId });
  await checkName(prisma, named);
  await using sampler = new Sampler();
  await sampler.step('openFiles', files);
  for await (const _ of selectEach(sampler, stocks)) await sampler.step('indexSamples', null);
  const count = await sampler.step('readFiles', null);
  if (count > MAX_RUNS_PER_LAUNCH) {
    throw new Refusal('TOO_LARGE', `These files make ${count} runs; one upload may have ${MAX_RUNS_PER_LAUNCH}.`);
  }

  const [{ label, tuneOffset }] = stocks[0].horizons;
  const runs: ExternalRun[] = [];
  try {
    while (runs.length < count) {
      const { symbol, horizon, seed, result, predictions, validation } = await sampler.step('scoreNextRun', {
        tuneOffset,
      });
      runs.push({
        id: randomUUID(),
        stock: stocks.find(({ stored }) => stored.symbol === symbol)!,
        settings: { model: externalModel(named.name), horizon, seed, label },
        result,
        blockIds: await writePredictions(prisma, predictions, validation),
      });
    }
    await prisma.$transaction((transaction) => publish(transaction, named, runs));
  } finally {
    await sweepPredictions(
      prisma,
      runs.flatMap(({ blockIds }) => blockIds),
    );
  }
}

/** The database does the pairing, as it does for a launch. */
async function publish(
  transaction: Prisma.TransactionClient,
  named: ExternalName,
  runs: readonly ExternalRun[],
): Promise<void> {
  const { experimentId, name } = named;
  // Two uploads must take neither one name nor the same positions.
  await transaction.$executeRaw`SELECT 1 FROM "Experiment" WHERE id = ${experimentId} FOR UPDATE`;
  await checkName(transaction, named);
  const { _max } = await transaction.run.aggregate({ where: { experimentId }, _max: { position: true } });
  const rows = runs.map(({ stock, ...run }, at) => {
    return { ...run, position: _max.position! + 1 + at, stockId: stock.id, fingerprint: stock.stored.fingerprint };
  });
  await transaction.$executeRaw`
    WITH given AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
        AS run (id text, position int, settings jsonb, result jsonb, "stockId" text, fingerprint text, "blockIds" text[])
    ), runs AS (
      INSERT INTO "Run" (id, "experimentId", "externalName", position, job, settings, "requestedBackend", status, result,
        "dataFingerprint", version, "startedAt", "finishedAt")
      SELECT id, ${experimentId}, ${name}, position, position, settings, 'auto', 'finished', result,
        fingerprint, ${VERSION}, now(), now()
      FROM given
    ), links AS (
      INSERT INTO "RunStock" ("runId", "stockId") SELECT id, "stockId" FROM given
    )
    UPDATE "PredictionBlock" SET "runId" = given.id
    FROM given CROSS JOIN unnest("blockIds") AS "blockId" WHERE "PredictionBlock".id = "blockId"`;
}

export async function removeExternal(prisma: PrismaClient, { experimentId, name }: ExternalName): Promise<void> {
  const names = await externalNames(prisma, experimentId);
  const externalName = names.find((each) => isSameName(each, name) || isSameName(externalModel(each), name));
  if (externalName === undefined) {
    const others = names.length > 0 ? ` It has ${names.map((each) => `"${each}"`).join(', ')}.` : '';
    throw new Refusal('NOT_FOUND', `This experiment has no external model named "${name}".${others}`);
  }
  await prisma.run.deleteMany({ where: { experimentId, externalName } });
}
