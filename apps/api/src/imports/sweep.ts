import { UNFINISHED } from '../database/status.js';
import type { PrismaClient } from '../generated/client.js';

/** A run may be reading a day at the moment that it is replaced. */
const REPLACED_GRACE_MS = 10 * 60_000;
const DELETE_BATCH = 100;

/** Fails the imports whose server has said nothing of them since `silentSince`. */
export async function failAbandonedImports(prisma: PrismaClient, silentSince: Date): Promise<void> {
  await prisma.import.updateMany({
    where: { status: { in: UNFINISHED }, updatedAt: { lte: silentSince } },
    data: {
      status: 'failed',
      errorCode: 'INTERNAL_SERVER_ERROR',
      error: 'The server stopped during this import. Nothing was stored.',
    },
  });
}

/** Deletes the days that no stock has and no import will publish, in short transactions. */
export async function sweepUnpublishedDays(prisma: PrismaClient, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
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
        (SELECT "dayId", position FROM "Block" WHERE "dayId" = ANY(${ids}) LIMIT ${DELETE_BATCH})`;
    if (deleted === 0) await prisma.stockDay.deleteMany({ where: { id: { in: ids } } });
  }
}
