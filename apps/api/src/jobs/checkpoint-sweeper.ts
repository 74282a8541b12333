import { UNFINISHED } from '../database/status.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { log } from '../log.js';

/** A few megabytes. */
const PAGES_PER_DELETE = 8;

type PageKey = Prisma.CheckpointPageRunIdSaveIdPositionCompoundUniqueInput;

export const PAGE_KEY = { runId: true, saveId: true, position: true } as const;

/** A few at a time, so that other queries get their turn on the embedded database. */
export async function deletePages(prisma: PrismaClient, keys: readonly PageKey[]): Promise<void> {
  for (let first = 0; first < keys.length; first += PAGES_PER_DELETE) {
    await prisma.checkpointPage.deleteMany({ where: { OR: keys.slice(first, first + PAGES_PER_DELETE) } });
  }
}

/** Deletes the checkpoints of all jobs that have ended, so what one sweep misses the next one finds. */
export class CheckpointSweeper {
  private latest = Promise.resolve();
  private isWaiting = false;

  constructor(private readonly prisma: PrismaClient) {}

  /** Calls that come while a sweep waits for its turn share it. It never rejects. */
  sweep(): Promise<void> {
    if (this.isWaiting) return this.latest;
    this.isWaiting = true;
    return (this.latest = this.latest.then(() => {
      this.isWaiting = false;
      return this.deleteEnded().catch((err: unknown) => log.warn({ err }, 'Old checkpoints were not deleted.'));
    }));
  }

  private async deleteEnded(): Promise<void> {
    const { prisma } = this;
    const ended = await prisma.$queryRaw<{ runId: string }[]>`
      SELECT "runId" FROM "Checkpoint" JOIN "Run" keeper ON keeper.id = "runId"
      WHERE NOT EXISTS (
        SELECT FROM "Run" WHERE "experimentId" = keeper."experimentId" AND job = keeper.job
          AND status::text = ANY(${UNFINISHED}::text[])
      )`;
    for (const where of ended) {
      await deletePages(prisma, await prisma.checkpointPage.findMany({ where, select: PAGE_KEY }));
      await prisma.checkpoint.deleteMany({ where });
    }
  }
}
