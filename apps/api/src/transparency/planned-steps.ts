import type { PlannedStep } from '@lobscope/ml/price/transparency/report';
import type { PrismaClient } from '../generated/client.js';

/** Each stock's steps as they were launched, in order, whether or not their runs have finished. */
export function findPlannedSteps(prisma: PrismaClient, experimentId: string): Promise<PlannedStep[]> {
  return prisma.$queryRaw`
    SELECT symbol AS stock, settings->>'model' AS model, count(*)::int AS runs
    FROM "Run" run JOIN "RunStock" ON "runId" = run.id JOIN "Stock" stock ON stock.id = "stockId"
    WHERE "experimentId" = ${experimentId}
    GROUP BY 1, 2 ORDER BY min(position)`;
}
