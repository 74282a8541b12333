import type { StockSummary } from '@lobscope/ml/comparison/tables';
import { LRUCache } from 'lru-cache';
import { studyNamed } from '../experiments/studies/registry.js';
import type { AnyResult, AnySettings, AnySpec, Stored } from '../experiments/studies/study.js';
import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import { stocksOf, WITH_STOCKS } from '../runs/run-stocks.js';
import { findLaunchedStocks } from '../stocks/launched-stocks.js';
import type { BuiltReport } from './built-report.js';

interface Subject {
  readonly experimentId: string;
  readonly stocks: readonly StockSummary[];
  readonly finishedIds: readonly string[];
  readonly plannedRuns: number;
}

export class ReportService {
  // A finished run never changes, so their ids and the stocks' details say whether a report still holds.
  private readonly reports = new LRUCache<string, BuiltReport, Subject>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.build(context),
  });

  constructor(
    private readonly prisma: PrismaClient,
    private readonly analyst: Analyst,
  ) {}

  async of(experimentId: string): Promise<BuiltReport> {
    const runs = await this.prisma.run.findMany({
      where: { experimentId },
      orderBy: { position: 'asc' },
      select: { id: true, status: true },
    });
    const subject = {
      experimentId,
      stocks: await findLaunchedStocks(this.prisma, experimentId),
      finishedIds: runs.filter(({ status }) => status === 'finished').map(({ id }) => id),
      plannedRuns: runs.length,
    };
    return this.reports.forceFetch(JSON.stringify(subject), { context: subject });
  }

  private async build({ experimentId, stocks, finishedIds, plannedRuns }: Subject): Promise<BuiltReport> {
    const rows = await this.prisma.run.findMany({
      where: { experimentId, status: 'finished' },
      orderBy: { position: 'asc' },
      select: { id: true, settings: true, result: true, ...WITH_STOCKS },
    });
    // An upload that has come since may be removed again, and must not stay in this report.
    const wanted = new Set(finishedIds);
    const runs = rows
      .filter(({ id }) => wanted.has(id))
      .map((row) => ({
        stocks: stocksOf(row).map(({ symbol }) => symbol),
        settings: row.settings as AnySettings,
        result: row.result as Stored<AnyResult>,
      }));
    const experiment = await this.prisma.experiment.findUniqueOrThrow({ where: { id: experimentId } });
    const study = studyNamed(experiment.study);
    const report = await study.report(this.analyst, { spec: experiment.spec as AnySpec, stocks, runs, plannedRuns });
    return { ...report, published: study.publishedTables() };
  }
}
