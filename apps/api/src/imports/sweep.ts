import { UNFINISHED } from '../database/status.js';
import type { PrismaClient } from '../generated/client.js';

/** A run may be reading a day at the moment that it is replaced. */
const REPLACED_GRACE_MS = 10 * 60_000;
/** A time of replacement whose grace never ends. */
const NEVER_SWEPT = new Date('9999-01-01');
const DELETE_BATCH = 100;

export const INTERRUPTED = {
  status: 'failed',
  errorCode: 'INTERNAL_SERVER_ERROR',
  error: 'The server stopped, or lost its database, during this import. Nothing was stored. Import it again.',
} as const;

/** Fails the imports whose server has said nothing of them since `silentSince`, and counts them. */
export async function failAbandonedImports(prisma: PrismaClient, silentSince: Date): Promise<number> {
  const { count } = await prisma.import.updateMany({
    where: { status: { in: UNFINISHED }, updatedAt: { lte: silentSince } },
    data: INTERRUPTED,
  });
  return count;
}

/** Frees the days that no stock has and no import will publish, in short transactions. Several may run at once. */
export async function sweepUnpublishedDays(prisma: PrismaClient, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const days = await prisma.stockDay.findMany({
      where: {
        stockId: null,
        import: { status: { notIn: UNFINISHED } },
        OR: [{ replacedAt: null }, { replacedAt: { lt: new Date(Date.now() - REPLACED_GRACE_MS) } }],
      },
      select: { id: true },
      take: DELETE_BATCH,
    });
    if (days.length === 0) return;
    const ids = days.map(({ id }) => id);
    const deleted = await prisma.$executeRaw`
      DELETE FROM "Block" WHERE ("dayId", position) IN
        (SELECT "dayId", position FROM "Block" WHERE "dayId" = ANY(${ids}) LIMIT ${DELETE_BATCH} FOR UPDATE SKIP LOCKED)`;
    if (deleted < DELETE_BATCH) await removeEmptyDays(prisma, ids);
  }
}

/** A day that an experiment was launched on keeps its row, whose totals and digest say what the experiment read. */
async function removeEmptyDays(prisma: PrismaClient, ids: readonly string[]): Promise<void> {
  await prisma.$executeRaw`
    WITH empty AS (
      SELECT id, id IN (SELECT unnest("dayIds") FROM "ExperimentStock" WHERE "dayIds" && ${ids}::text[]) AS pinned
      FROM "StockDay" WHERE id = ANY(${ids}::text[]) AND NOT EXISTS (SELECT FROM "Block" WHERE "dayId" = id)
      FOR UPDATE SKIP LOCKED
    ), kept AS (
      UPDATE "StockDay" SET "replacedAt" = ${NEVER_SWEPT}, quality = NULL WHERE id IN (SELECT id FROM empty WHERE pinned)
    )
    DELETE FROM "StockDay" WHERE id IN (SELECT id FROM empty WHERE NOT pinned)`;
}
