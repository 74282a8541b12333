import { LRUCache } from 'lru-cache';
import { found } from '../errors.js';
import { studyNamed } from '../experiments/studies/registry.js';
import type { AnyResult, AnySettings, AnySpec, FinishedRuns } from '../experiments/studies/study.js';
import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import { RUNS_PER_READ } from '../runs/run-reader.js';
import { findLaunchedStocks } from '../stocks/launched-stocks.js';
import type { BuiltReport } from './built-report.js';

/** A report's size goes by the runs that it covers, and its notes and empty tables weigh about as much as 20. */
const MOST_KEPT_RUNS = 30_000;
const EMPTY_REPORT_RUNS = 20;

/** A finished run never changes, and nor do pinned days, so this says whether a report still holds. */
interface Subject {
  readonly finishedIds: string;
  readonly plannedRuns: number;
  readonly stockDetails: string;
}

type ReadRun = FinishedRuns<AnySpec, AnySettings, AnyResult>['runs'][number];

interface KeptReport {
  readonly subject: string;
  readonly askedAtMs: number;
  readonly report: Promise<BuiltReport>;
}

export class ReportService {
  private readonly kept = new LRUCache<string, KeptReport>({ maxSize: MOST_KEPT_RUNS });

  constructor(
    private readonly prisma: PrismaClient,
    private readonly analyst: Analyst,
  ) {}

  /** One is built at a time for an experiment, so runs that finish faster than that do not pile up work. */
  async of(experimentId: string): Promise<BuiltReport> {
    const firstAskedAtMs = performance.now();
    for (let outdated: KeptReport | undefined; ;) {
      const askedAtMs = performance.now();
      const subject = await this.subjectOf(experimentId);
      const kept = this.kept.get(experimentId);
      if (kept && (kept.subject === JSON.stringify(subject) || kept.askedAtMs > firstAskedAtMs)) return kept.report;
      if (!kept || kept === outdated) return this.keep(experimentId, subject, askedAtMs);
      await Promise.allSettled([kept.report]);
      outdated = kept;
    }
  }

  private keep(experimentId: string, subject: Subject, askedAtMs: number): Promise<BuiltReport> {
    const kept = { subject: JSON.stringify(subject), askedAtMs, report: this.build(experimentId, subject) };
    this.kept.set(experimentId, kept, { size: EMPTY_REPORT_RUNS + subject.plannedRuns });
    kept.report.catch(() => this.kept.peek(experimentId) === kept && this.kept.delete(experimentId));
    return kept.report;
  }

  private async subjectOf(experimentId: string): Promise<Subject> {
    const [subject] = await this.prisma.$queryRaw<Subject[]>`
      SELECT runs.*, (
        SELECT string_agg(ROW(symbol, sector, simulated, stock.tick)::text, ' ' ORDER BY stock.id)
        FROM "ExperimentStock" JOIN "Stock" stock ON stock.id = "stockId" WHERE "experimentId" = experiment.id
      ) AS "stockDetails"
      FROM "Experiment" experiment, LATERAL (
        SELECT count(*)::int AS "plannedRuns",
          coalesce(string_agg(id, ' ' ORDER BY position) FILTER (WHERE status = 'finished'), '') AS "finishedIds"
        FROM "Run" WHERE "experimentId" = experiment.id
      ) runs
      WHERE experiment.id = ${experimentId} AND "deletedAt" IS NULL`;
    return found(subject, 'experiment', experimentId);
  }

  private async build(experimentId: string, { finishedIds, plannedRuns }: Subject): Promise<BuiltReport> {
    const stocks = await findLaunchedStocks(this.prisma, experimentId);
    const ids = finishedIds.split(' ');
    const runs: ReadRun[] = [];
    for (let first = 0; first < ids.length; first += RUNS_PER_READ) {
      // A result stays text for the analyst to parse, so that this thread goes on answering.
      const some = await this.prisma.$queryRaw<ReadRun[]>`
        SELECT settings, result::text,
          ARRAY(SELECT symbol FROM "RunStock" JOIN "Stock" stock ON stock.id = "stockId" WHERE "runId" = run.id) AS stocks
        FROM "Run" run WHERE id = ANY(${ids.slice(first, first + RUNS_PER_READ)}::text[]) ORDER BY position`;
      runs.push(...some.map((run) => ({ ...run, stocks: run.stocks.toSorted() })));
    }
    const experiment = await this.prisma.experiment.findUniqueOrThrow({ where: { id: experimentId } });
    const study = studyNamed(experiment.study);
    const report = await study.report(
      this.analyst,
      { spec: experiment.spec as AnySpec, stocks, runs, plannedRuns },
      { prisma: this.prisma, experimentId },
    );
    return { ...report, published: study.publishedTables() };
  }
}
