import type { Report } from '@lobscope/ml/comparison/report';
import type { StockSummary } from '@lobscope/ml/comparison/tables';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import type { StoredResult } from '../runs/run-view.js';
import { findStocks } from '../stocks/stock-service.js';

interface Subject {
  readonly experimentId: string;
  readonly stocks: readonly StockSummary[];
  readonly finishedRuns: number;
  readonly plannedRuns: number;
}

export class ReportService {
  // A finished run never changes, so their number and the stocks' details say whether a report still holds.
  private readonly reports = new LRUCache<string, Report, Subject>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.build(context),
  });

  constructor(
    private readonly prisma: PrismaClient,
    private readonly analyst: Analyst,
  ) {}

  async of(experimentId: string): Promise<Report> {
    const subject = {
      experimentId,
      stocks: await findStocks(this.prisma, { where: { runs: { some: { run: { experimentId } } } } }),
      finishedRuns: await this.prisma.run.count({ where: { experimentId, status: 'finished' } }),
      plannedRuns: await this.prisma.run.count({ where: { experimentId } }),
    };
    return this.reports.forceFetch(JSON.stringify(subject), { context: subject });
  }

  private async build({ experimentId, stocks, plannedRuns }: Subject): Promise<Report> {
    const rows = await this.prisma.run.findMany({
      where: { experimentId, status: 'finished' },
      orderBy: { position: 'asc' },
      select: { settings: true, result: true, stocks: { select: { stock: { select: { symbol: true } } } } },
    });
    const runs = rows.map(({ stocks: [{ stock }], settings, result }) => ({
      stock: stock.symbol,
      settings: settings as PriceRunSettings,
      result: result as unknown as StoredResult,
    }));
    return this.analyst.run('buildReport', { stocks, runs, plannedRuns });
  }
}
