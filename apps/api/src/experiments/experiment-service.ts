import { batchBy } from '../database/batching.js';
import { overallStatus, sumByStatus } from '../database/status.js';
import type { PrismaClient, Status } from '../generated/client.js';
import type { RunQueue } from '../jobs/run-queue.js';
import type { Page } from '../server/paging.js';
import type { StockService } from '../stocks/stock-service.js';
import type { Author } from './author-type.js';
import { AUTHOR } from './authors.js';
import type { Experiment, RunCounts } from './experiment-types.js';
import type { LaunchOptions } from './launch-args.js';
import { lockKey } from './launch-keys.js';
import { countWork, planLaunch, stocksOf } from './launch-plan.js';
import { pinStocks } from './pin-stocks.js';
import { storeRuns } from './store-runs.js';
import { studyNamed } from './studies/registry.js';
import type { AnySpec } from './studies/study.js';

interface StatusCount {
  readonly experimentId: string;
  readonly status: Status;
  readonly _count: number;
  readonly _max: { finishedAt: Date | null };
}

/** A deleted experiment is not found here. */
export class ExperimentService {
  private readonly statusCounts = batchBy<StatusCount>(
    (count) => count.experimentId,
    async (ids) => {
      const where = { experimentId: { in: ids } };
      const counts = await this.prisma.run.groupBy({
        by: ['experimentId', 'status'],
        where,
        _count: true,
        _max: { finishedAt: true },
      });
      return counts;
    },
  );

  private readonly simulatedOnes = batchBy<{ id: string }>(
    ({ id }) => id,
    (ids) =>
      this.prisma.experiment.findMany({
        where: {
          id: { in: ids },
          OR: [
            { stocks: { some: { stock: { simulated: true } } } },
            // All of an experiment's runs apply the same model.
            { runs: { some: { position: 0, settings: { path: ['application', 'simulated'], equals: true } } } },
          ],
        },
        select: { id: true },
      }),
  );

  private readonly authorsById = batchBy<Author>(
    ({ id }) => id,
    (ids) => this.prisma.user.findMany({ where: { id: { in: ids } }, ...AUTHOR }),
  );

  private readonly firstRuns = batchBy<{ experimentId: string; requestedBackend: string }>(
    ({ experimentId }) => experimentId,
    (ids) =>
      this.prisma.run.findMany({
        where: { experimentId: { in: ids }, position: 0 },
        select: { experimentId: true, requestedBackend: true },
      }),
  );

  constructor(
    private readonly prisma: PrismaClient,
    private readonly stocks: StockService,
    private readonly queue: RunQueue,
  ) {}

  list(page: Page): Promise<Experiment[]> {
    return this.prisma.experiment.findMany({
      ...page,
      where: { deletedAt: null },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    });
  }

  find(id: string): Promise<Experiment | null> {
    return this.prisma.experiment.findUnique({ where: { id, deletedAt: null } });
  }

  async authorOf({ authorId }: Experiment): Promise<Author> {
    return (await this.authorsById(authorId))[0];
  }

  async isSimulated(id: string): Promise<boolean> {
    return (await this.simulatedOnes(id)).length > 0;
  }

  async runCounts(id: string): Promise<RunCounts> {
    return sumByStatus((await this.statusCounts(id)).map(({ status, _count }) => [status, _count]));
  }

  /** Differs whenever its finished runs do, even where one external model has taken the place of another. */
  async finishedMark(id: string): Promise<string> {
    return JSON.stringify((await this.statusCounts(id)).filter(({ status }) => status === 'finished'));
  }

  async status(id: string): Promise<Status> {
    return overallStatus((await this.statusCounts(id)).map(({ status }) => status));
  }

  async requestedBackend(id: string): Promise<string> {
    return (await this.firstRuns(id)).at(0)?.requestedBackend ?? 'auto';
  }

  async launch(spec: AnySpec, { name, backend, key, ...record }: LaunchOptions): Promise<Experiment> {
    // A retry is answered before it is planned, since its stocks may have changed.
    const earlier = key && (await this.prisma.$transaction((transaction) => lockKey(transaction, key)));
    if (earlier) return earlier;

    const plans = await planLaunch(spec, { prisma: this.prisma, stocks: this.stocks });
    const symbols = stocksOf(plans).map((stock) => stock.symbol);
    const study = studyNamed(spec.study);

    const experiment = await this.prisma.$transaction(async (transaction) => {
      const simultaneous = key && (await lockKey(transaction, key));
      if (simultaneous) return simultaneous;
      const created = await transaction.experiment.create({
        data: {
          ...record,
          name: name ?? `${summarise(symbols)}, ${study.describe(spec)}`,
          study: spec.study,
          // Sectors are stored as the stocks that they held, so that the spec means the same later.
          spec: { ...(study.stored?.(spec) ?? spec), stocks: symbols, sectors: undefined },
          launchKey: key && { create: key },
        },
      });
      for (const [at, plan] of plans.entries()) {
        const stockIds = stocksOf([plan]).map(({ id }) => id);
        const streams = [...new Set(plan.jobs.flatMap(([settings]) => study.streams(settings)))];
        await pinStocks(transaction, created.id, stockIds, streams);
        const firstRuns = await storeRuns(transaction, created.id, plan, backend, countWork(plans.slice(0, at)));
        await this.queue.add('runs', firstRuns, transaction);
      }
      return created;
    });
    this.queue.wake();
    return experiment;
  }
}

function summarise(symbols: string[]): string {
  return symbols.length > 4 ? `${symbols.length} stocks` : symbols.join(' ');
}
