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
  readonly finishedRuns: number;
  readonly plannedRuns: number;
}

export class ReportService {
  // A finished run never changes, so their number and the stocks' details say whether a report still holds.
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
    const subject = {
      experimentId,
      stocks: await findLaunchedStocks(this.prisma, experimentId),
      finishedRuns: await this.prisma.run.count({ where: { experimentId, status: 'finished' } }),
      plannedRuns: await this.prisma.run.count({ where: { experimentId } }),
    };
    return this.reports.forceFetch(JSON.stringify(subject), { context: subject });
  }

  private async build({ experimentId, stocks, plannedRuns }: Subject): Promise<BuiltReport> {
    const rows = await this.prisma.run.findMany({
      where: { experimentId, status: 'finished' },
      orderBy: { position: 'asc' },
      select: { settings: true, result: true, ...WITH_STOCKS },
    });
    const runs = rows.map((row) => ({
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
