import { Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { sweepUnpublishedDays } from '../imports/sweep.js';
import { latestTableTick } from '../imports/tick-choice.js';
import { log } from '../log.js';
import type { DayRange } from './day-range.js';
import { planDeletion } from './deletion-plan.js';
import type { DeletionPlan } from './deletion-types.js';
import type { StockService } from './stock-service.js';
import type { Stock } from './stock-types.js';
import { dropUnusedStocks, lockStocks, recountBrokers } from './stock-writes.js';

export class DeletionService {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly stocks: StockService,
  ) {}

  async plan(symbol: string, range: DayRange): Promise<DeletionPlan> {
    const [stock] = await this.stocks.require([symbol]);
    return planDeletion(this.prisma, stock, range);
  }

  /** Carries out the plan that `confirmation` came from, or nothing. */
  async delete(symbol: string, range: DayRange, confirmation: string): Promise<DeletionPlan> {
    const [stock] = await this.stocks.require([symbol]);
    const done = await this.prisma.$transaction(async (transaction) => {
      await lockStocks(transaction);
      // A launch holds a share of this row through its foreign keys, so one that has begun is waited for and seen.
      await transaction.$executeRaw`SELECT FROM "Stock" WHERE id = ${stock.id} FOR UPDATE`;
      const plan = await planDeletion(transaction, stock, range);
      checkAllowed(plan, confirmation);
      await transaction.$executeRaw`UPDATE "StockDay" SET "stockId" = NULL WHERE id = ANY(${plan.dayIds}::text[])`;
      await refreshStock(transaction, stock);
      return plan;
    });
    // A server that a command started may exit before its next regular sweep. That sweep takes whatever this one leaves.
    await sweepUnpublishedDays(this.prisma).catch((err: unknown) =>
      log.warn({ err }, 'Could not free the deleted days. It will be tried again.'),
    );
    return done;
  }
}

function checkAllowed(plan: DeletionPlan, confirmation: string): void {
  if (plan.confirmation !== confirmation) {
    throw new Refusal(
      'CONFLICT',
      `The days of ${plan.symbol}, or what depends on them, are no longer as they were shown. ` +
        'Nothing was deleted. Look at them again.',
    );
  }
  if (plan.blocked) {
    const work = plan.fates.filter(({ unfinished }) => unfinished).map(({ kind, id }) => `${kind} ${id}`);
    throw new Refusal(
      'CONFLICT',
      `Unfinished work needs these days of ${plan.symbol}: ${work.join(', ')}. ` +
        'Nothing was deleted. Cancel it, or let it finish.',
    );
  }
}

async function refreshStock(transaction: Prisma.TransactionClient, { id, symbol, tickSource }: Stock): Promise<void> {
  await recountBrokers(transaction, [id]);
  const latest = await transaction.stockDay.findFirst({
    where: { stockId: id, stream: 'books' },
    orderBy: { date: 'desc' },
    select: { id: true },
  });
  if (!latest) return dropUnusedStocks(transaction, [id]);
  const tick = tickSource === 'table' && (await latestTableTick(transaction, symbol, latest.id));
  if (tick) await transaction.stock.update({ where: { id }, data: { tick } });
}
