import type { Ranking } from '@lobscope/ml/price/attribution/types';
import { batchBy } from '../database/batching.js';
import { UNFINISHED } from '../database/status.js';
import { found, parseInput, Refusal } from '../errors.js';
import { AUTHOR } from '../experiments/authors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Executor, RunQueue } from '../jobs/run-queue.js';
import type { Page } from '../server/paging.js';
import { attributionSchema, planAttribution, planOf } from './attribution-plan.js';
import { describeResult } from './attribution-result.js';
import type { Attribution, AttributionResult } from './attribution-types.js';

const MAX_PER_EXPERIMENT = 200;

export class AttributionService {
  private readonly finishedById = batchBy<{ id: string; plan: unknown; result: unknown }>(
    ({ id }) => id,
    (ids) =>
      this.prisma.attribution.findMany({
        where: { id: { in: ids }, status: 'finished' },
        select: { id: true, plan: true, result: true },
      }),
  );

  constructor(
    private readonly prisma: PrismaClient,
    private readonly queue: RunQueue,
    private readonly executor: Pick<Executor, 'abort'>,
  ) {}

  /** The latest first. Those of an experiment in the bin are hidden with it. */
  async list(where: Prisma.AttributionWhereInput, page?: Page): Promise<Attribution[]> {
    const rows = await this.prisma.attribution.findMany({
      ...page,
      where: { ...where, experiment: { deletedAt: null } },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      omit: { tally: true, result: true },
      include: { author: AUTHOR, experiment: { select: { name: true } } },
    });
    return rows.map((row) => {
      const { model, horizon, stocks, cutShort, falseDiscoveryRate, runIds, grouping, informedBrokers } = planOf(row);
      return {
        ...row,
        model,
        horizon,
        stocks,
        cutShort,
        falseDiscoveryRate,
        experimentName: row.experiment.name,
        runs: runIds.length,
        grouping: grouping?.name ?? null,
        simulated: informedBrokers !== null,
      };
    });
  }

  async find(id: string): Promise<Attribution | undefined> {
    return (await this.list({ id }))[0];
  }

  async require(id: string): Promise<Attribution> {
    return found(await this.find(id), 'attribution', id);
  }

  async resultOf(id: string): Promise<AttributionResult | null> {
    const [row] = await this.finishedById(id);
    return row ? describeResult(planOf(row), row.result as Ranking) : null;
  }

  async launch(input: object, authorId: string): Promise<Attribution> {
    const settings = parseInput(attributionSchema, input);
    const { experimentId, backend: requestedBackend } = settings;
    const plan = (await planAttribution(this.prisma, settings)) as unknown as Prisma.InputJsonObject;
    if ((await this.prisma.attribution.count({ where: { experimentId } })) >= MAX_PER_EXPERIMENT) {
      throw new Refusal('TOO_LARGE', `An experiment may have ${MAX_PER_EXPERIMENT} attributions.`);
    }
    return this.queueWith(async (transaction) => {
      return (await transaction.attribution.create({ data: { experimentId, authorId, requestedBackend, plan } })).id;
    });
  }

  /** It goes on from the last run that it finished. */
  async retry(id: string): Promise<Attribution> {
    const attribution = await this.require(id);
    if (attribution.status !== 'failed') return attribution;
    return this.queueWith(async (transaction) => {
      await transaction.attribution.updateMany({
        where: { id, status: 'failed' },
        data: { status: 'queued', error: null },
      });
      return id;
    });
  }

  async cancel(id: string): Promise<Attribution> {
    await this.prisma.attribution.updateMany({
      where: { id, status: { in: UNFINISHED } },
      data: { status: 'cancelled', tally: null },
    });
    this.executor.abort(id);
    return this.require(id);
  }

  private async queueWith(write: (transaction: Prisma.TransactionClient) => Promise<string>): Promise<Attribution> {
    const id = await this.prisma.$transaction(async (transaction) => {
      const written = await write(transaction);
      await this.queue.add('attributions', [{ id: written, position: 0 }], transaction);
      return written;
    });
    this.queue.wake();
    return this.require(id);
  }
}
