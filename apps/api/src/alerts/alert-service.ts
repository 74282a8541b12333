import { decodeEventBlock } from '@lobscope/market/book/event-block';
import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { batchBy, batchWith } from '../database/batching.js';
import { found, Refusal } from '../errors.js';
import type { AlertEvidence as EvidenceRow, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { snapshotView } from '../stocks/snapshots.js';
import { ordersInvolved } from './alert-orders.js';
import { countAlerts, findAlert, findAlertPages, findNeighbours, rankAlerts, type Direction } from './alert-rows.js';
import type { Alert, AlertEvidence, AlertFilter, Verdict } from './alert-types.js';

export class AlertService {
  /** The newest first. */
  readonly verdictsOf = batchBy<Verdict & { alertId: string }>(
    ({ alertId }) => alertId,
    (ids) => this.prisma.verdict.findMany({ where: { alertId: { in: ids } }, orderBy: { id: 'desc' } }),
  );

  private readonly pages = batchWith<Alert, AlertFilter & Page>(
    ({ scanId }) => scanId,
    (ids, choice) => findAlertPages(this.prisma, ids, choice),
  );

  private readonly counts = batchWith<{ scanId: string; count: number }, AlertFilter>(
    ({ scanId }) => scanId,
    (ids, filter) => countAlerts(this.prisma, ids, filter),
  );

  private readonly neighbours = batchWith<Alert & { neighbourOf: string }, AlertFilter & { direction: Direction }>(
    ({ neighbourOf }) => neighbourOf,
    (ids, choice) => findNeighbours(this.prisma, ids, choice),
  );

  private readonly ranks = batchBy<{ id: string; rank: number }>(
    ({ id }) => id,
    (ids) => rankAlerts(this.prisma, ids),
  );

  private readonly evidence = batchBy<EvidenceRow>(
    ({ alertId }) => alertId,
    (ids) => this.prisma.alertEvidence.findMany({ where: { alertId: { in: ids } } }),
  );

  private readonly jobsOnStock = batchWith<{ scanId: string }, string>(
    ({ scanId }) => scanId,
    (ids, symbol) =>
      this.prisma.scanStock.findMany({ where: { scanId: { in: ids }, stock: { symbol } }, select: { scanId: true } }),
  );

  constructor(private readonly prisma: PrismaClient) {}

  async list(scanId: string, filter: AlertFilter, page: Page): Promise<Alert[]> {
    if (filter.stock && (await this.jobsOnStock(scanId, canonicalSymbol(filter.stock))).length === 0)
      throw new Refusal('NOT_FOUND', `This scan does not include the stock "${filter.stock}".`);
    return this.pages(scanId, { ...filter, ...page });
  }

  async count(scanId: string, filter: AlertFilter): Promise<number> {
    return (await this.counts(scanId, filter))[0]?.count ?? 0;
  }

  find(id: string): Promise<Alert | null> {
    return findAlert(this.prisma, id);
  }

  async rankOf(id: string): Promise<number> {
    return (await this.ranks(id))[0].rank;
  }

  async neighbour({ id }: Alert, direction: Direction, filter: AlertFilter): Promise<Alert | null> {
    return (await this.neighbours(id, { ...filter, direction }))[0] ?? null;
  }

  async evidenceOf({ id, stock, zone }: Alert): Promise<AlertEvidence> {
    const [{ books, events, ...kept }] = await this.evidence(id);
    const view = snapshotView(stock).open(books);
    return {
      ...kept,
      flaggedEnd: Math.min(kept.flaggedEnd, kept.scores.length),
      books: kept.scores.map((_, tick) => view.itemAt(tick)),
      involved: events && ordersInvolved(decodeEventBlock(events), kept, zone),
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
}
