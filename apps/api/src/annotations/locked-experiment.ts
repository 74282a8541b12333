import { found } from '../errors.js';
import type { Experiment, Prisma, PrismaClient } from '../generated/client.js';

/** Does some work on an experiment that is not in the bin, while nobody else can change it. */
export function withLockedExperiment<Result>(
  prisma: PrismaClient,
  id: string,
  work: (transaction: Prisma.TransactionClient, experiment: Experiment) => Promise<Result>,
): Promise<Result> {
  return prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT FROM "Experiment" WHERE id = ${id} FOR NO KEY UPDATE`;
    const experiment = await transaction.experiment.findUnique({ where: { id, deletedAt: null } });
    return work(transaction, found(experiment, 'experiment', id));
  });
}
