import { UNFINISHED } from '../database/status.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { dropUnusedStocks, lockStocks } from '../stocks/stock-writes.js';

/** Weights and checkpoints take megabytes each, and the embedded database answers nobody else meanwhile. */
const RUNS_PER_BATCH = 10;
const BLOCKS_PER_BATCH = 100;

/**
 * Removes the experiments that were deleted before a time, in short transactions. It may be stopped at any point, and
 * several may run at once. A run that a scan uses stays as that scan's detector, and with it the experiment's name.
 */
export async function purgeExperiments(prisma: PrismaClient, deletedBefore: Date, signal?: AbortSignal): Promise<void> {
  const expired = await prisma.experiment.findMany({
    where: {
      deletedAt: { lt: deletedBefore },
      OR: [{ purgeBegan: false }, { stocks: { some: {} } }],
    },
    select: { id: true },
  });
  for (const { id } of expired) {
    if (signal?.aborted) return;
    if (await isBeingApplied(prisma, id)) continue;
    // From here on it cannot be restored in part, whatever a clock says.
    const where = { id, deletedAt: { lt: deletedBefore } };
    if ((await prisma.experiment.updateMany({ where, data: { purgeBegan: true } })).count === 0) continue;
    while (await removeSomeRuns(prisma, id)) if (signal?.aborted) return;
    await prisma.$transaction((transaction) => removeRest(transaction, id));
  }
}

/** A run that applies a model reads its weights from here, and keeps a copy once it has finished. */
async function isBeingApplied(prisma: PrismaClient, experimentId: string): Promise<boolean> {
  const applying = await prisma.$queryRaw<unknown[]>`
    SELECT 1 FROM "Run" applied JOIN "Run" source ON source.id = applied.settings #>> '{application,runId}'
    WHERE applied.status = ANY(${UNFINISHED}::"Status"[]) AND source."experimentId" = ${experimentId} LIMIT 1`;
  return applying.length > 0;
}

/** Curves, weights and checkpoints go with their runs. Gives whether there was anything to remove. */
async function removeSomeRuns(prisma: PrismaClient, experimentId: string): Promise<boolean> {
  const unscanned = { experimentId, scans: { none: {} } };
  const runs = await prisma.run.findMany({ where: unscanned, select: { id: true }, take: RUNS_PER_BATCH });
  const ids = runs.map(({ id }) => id);
  const blocks = await prisma.$executeRaw`
    DELETE FROM "PredictionBlock"
    WHERE id IN (SELECT id FROM "PredictionBlock" WHERE "runId" = ANY(${ids}::text[]) LIMIT ${BLOCKS_PER_BATCH})`;
  if (blocks < BLOCKS_PER_BATCH) await prisma.run.deleteMany({ where: { id: { in: ids } } });
  return ids.length > 0;
}

async function removeRest(transaction: Prisma.TransactionClient, id: string): Promise<void> {
  await lockStocks(transaction);
  const pins = await transaction.experimentStock.findMany({ where: { experimentId: id }, select: { stockId: true } });
  // The sweep had put these days aside for good. It now looks again at whether another experiment pins them.
  await transaction.$executeRaw`
    WITH unpinned AS (DELETE FROM "ExperimentStock" WHERE "experimentId" = ${id} RETURNING "dayIds")
    UPDATE "StockDay" SET "replacedAt" = NULL
    WHERE id IN (SELECT unnest("dayIds") FROM unpinned) AND "stockId" IS NULL AND "replacedAt" > now()`;
  await transaction.shareLink.deleteMany({ where: { experimentId: id } });
  await transaction.comment.deleteMany({ where: { experimentId: id } });
  await transaction.attribution.deleteMany({ where: { experimentId: id } });
  await transaction.launchKey.deleteMany({ where: { experimentId: id } });
  await transaction.experiment.updateMany({ where: { id }, data: { tags: [], notes: '' } });
  await transaction.experiment.deleteMany({ where: { id, runs: { none: {} } } });
  await dropUnusedStocks(
    transaction,
    pins.map(({ stockId }) => stockId),
  );
}
