import { decodeEventBlock } from '@lobscope/market/book/event-block';
import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { batchBy } from '../database/batching.js';
import { found, Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/shared-types.js';
import { snapshotView } from '../stocks/snapshots.js';
import { ordersInvolved } from './alert-orders.js';
import type { Alert, AlertEvidence, AlertFilter, Verdict } from './alert-types.js';
import { onStockClock } from './stock-clock.js';

const WITH_STOCK = {
  scanStock: { select: { threshold: true, stock: { select: { symbol: true, zone: true, simulated: true } } } },
} as const;

/** Ties go to the earlier alert. `rankOf` and `neighbour` keep the same order. */
const RANKED = [{ score: 'desc' }, { firstNs: 'asc' }, { id: 'asc' }] satisfies Prisma.AlertOrderByWithRelationInput[];
const REVERSED = [
  { score: 'asc' },
  { firstNs: 'desc' },
  { id: 'desc' },
] satisfies Prisma.AlertOrderByWithRelationInput[];

function toAlert({ scanStock, ...row }: Prisma.AlertGetPayload<{ include: typeof WITH_STOCK }>): Alert {
  const { symbol, zone, simulated } = scanStock.stock;
  return {
    ...row,
    ...{ stock: symbol, zone, simulated },
    start: onStockClock(row.firstNs, zone),
    end: onStockClock(row.lastNs, zone),
    seconds: Number(row.lastNs - row.firstNs) / 1e9,
    // No day is scanned before its stock has a threshold.
    threshold: scanStock.threshold!,
    verdict: row.decision ?? 'unreviewed',
  };
}

function matching(scanId: string, { stock, verdict }: AlertFilter): Prisma.AlertWhereInput {
  return {
    scanId,
    ...(stock && { scanStock: { stock: { symbol: canonicalSymbol(stock) } } }),
    ...(verdict && { decision: verdict === 'unreviewed' ? null : verdict }),
  };
}

export class AlertService {
  /** The newest first. */
  readonly verdictsOf = batchBy<Verdict & { alertId: string }>(
    ({ alertId }) => alertId,
    (ids) => this.prisma.verdict.findMany({ where: { alertId: { in: ids } }, orderBy: { id: 'desc' } }),
  );

  private readonly ranks = batchBy<{ id: string; rank: number }>(
    ({ id }) => id,
    (ids) => this.prisma.$queryRaw`
      SELECT id, rank FROM (
        SELECT id, row_number() OVER (PARTITION BY "scanId" ORDER BY score DESC, "firstNs", id)::int AS rank
        FROM "Alert" WHERE "scanId" IN (SELECT "scanId" FROM "Alert" WHERE id = ANY(${ids}))
      ) AS ranked WHERE id = ANY(${ids})`,
  );

  constructor(private readonly prisma: PrismaClient) {}

  async list(scanId: string, filter: AlertFilter, page: Page): Promise<Alert[]> {
    if (filter.stock) await this.requireScanned(scanId, filter.stock);
    const where = matching(scanId, filter);
    return (await this.prisma.alert.findMany({ ...page, where, include: WITH_STOCK, orderBy: RANKED })).map(toAlert);
  }

  count(scanId: string, filter: AlertFilter): Promise<number> {
    return this.prisma.alert.count({ where: matching(scanId, filter) });
  }

  async find(id: string): Promise<Alert | null> {
    const row = await this.prisma.alert.findUnique({ where: { id }, include: WITH_STOCK });
    return row && toAlert(row);
  }

  async rankOf(id: string): Promise<number> {
    return (await this.ranks(id))[0].rank;
  }

  /** The alert itself need not match the filter, as after a verdict it may not. */
  async neighbour(alert: Alert, direction: 'next' | 'previous', filter: AlertFilter): Promise<Alert | null> {
    const { id, score, firstNs } = alert;
    const [lower, later] = direction === 'next' ? ['lt', 'gt'] : ['gt', 'lt'];
    const row = await this.prisma.alert.findFirst({
      where: {
        ...matching(alert.scanId, filter),
        id: { not: id },
        OR: [
          { score: { [lower]: score } },
          { score, firstNs: { [later]: firstNs } },
          { score, firstNs, id: { [later]: id } },
        ],
      },
      include: WITH_STOCK,
      orderBy: direction === 'next' ? RANKED : REVERSED,
    });
    return row && toAlert(row);
  }

  async evidenceOf({ id, stock, zone }: Alert): Promise<AlertEvidence> {
    const { books, events, ...kept } = await this.prisma.alertEvidence.findUniqueOrThrow({ where: { alertId: id } });
    const view = snapshotView(stock).open(books);
    return {
      ...kept,
      flaggedEnd: Math.min(kept.flaggedEnd, kept.scores.length),
      books: kept.scores.map((_, tick) => view.itemAt(tick)),
      orders: events && ordersInvolved(decodeEventBlock(events), kept, zone),
    };
  }

  async judge(alertId: string, verdict: Omit<Verdict, 'createdAt'>): Promise<Alert> {
    // The update locks the alert first, so that of two verdicts at once the one that stands is also the one listed last.
    await this.prisma.$transaction(async (transaction) => {
      const { count } = await transaction.alert.updateMany({
        where: { id: alertId },
        data: { decision: verdict.decision },
      });
      if (count > 0) await transaction.verdict.create({ data: { ...verdict, alertId } });
    });
    return found(await this.find(alertId), 'alert', alertId);
  }

  private async requireScanned(scanId: string, symbol: string): Promise<void> {
    const count = await this.prisma.scanStock.count({ where: { scanId, stock: { symbol: canonicalSymbol(symbol) } } });
    if (count === 0) throw new Refusal('NOT_FOUND', `This scan does not include the stock "${symbol}".`);
  }
}
