import { formatCount } from '@lobscope/market/wording';
import { count } from '@lobscope/ml/comparison/wording';
import { sumByStatus } from '../database/status.js';
import { Refusal } from '../errors.js';
import type { RunCounts } from '../experiments/experiment-types.js';
import { studyNamed } from '../experiments/studies/registry.js';
import type { PrismaClient, Status } from '../generated/client.js';
import { runCondition, type RunFilter } from '../runs/run-filter.js';
import { readComparedRuns } from './compared-runs.js';
import type { Comparison } from './comparison-types.js';
import { differingNames } from './finished-runs.js';
import { findSampleDifferences } from './sample-differences.js';
import { nameSeries } from './series-names.js';
import { scoreSeries } from './series-scores.js';
import { coverageOf, extentOf, filterOf, recordOf, sortIntoSeries } from './series.js';

/** The largest launch. */
export const MAX_COMPARED_RUNS = 5000;
export const MAX_SERIES = 100;

interface Tally {
  readonly study: string;
  readonly status: Status;
  readonly runs: number;
}

type Findings = Omit<Comparison, 'studies' | 'study' | 'runCounts'>;

const NO_FINDINGS: Findings = {
  experiments: [],
  series: [],
  differingSettings: [],
  sampleDifferences: [],
  coverage: [],
  byStock: [],
  bySector: [],
  overall: [],
};

function sumTallies(tallies: readonly Tally[]): RunCounts {
  return sumByStatus(tallies.map(({ status, runs }) => [status, runs]));
}

function refuseMore(found: string, most: number): never {
  throw new Refusal('TOO_LARGE', `${found}, and a comparison holds at most ${formatCount(most)}. Narrow the filter.`);
}

export class ComparisonService {
  private readonly prisma: PrismaClient;

  constructor({ prisma }: { prisma: PrismaClient }) {
    this.prisma = prisma;
  }

  async count(filter: RunFilter): Promise<RunCounts> {
    return sumTallies(await this.tally(filter));
  }

  async compare(filter: RunFilter, asked: string | undefined, without: readonly string[]): Promise<Comparison> {
    const tallies = await this.tally(filter);
    const studies = [...new Set(tallies.map(({ study }) => study))];
    const study = asked == null ? (studies.length === 1 ? studies[0] : null) : studyNamed(asked).about.name;
    const runCounts = sumTallies(tallies.filter((tally) => study === null || tally.study === study));
    const about = { studies, study, runCounts };
    if (study === null || runCounts.finished === 0) return { ...about, ...NO_FINDINGS };
    if (runCounts.finished > MAX_COMPARED_RUNS) {
      refuseMore(`The filter chooses ${count(runCounts.finished, 'finished run')}`, MAX_COMPARED_RUNS);
    }
    return { ...about, ...(await this.examine({ ...filter, study }, without)) };
  }

  private tally(filter: RunFilter): Promise<Tally[]> {
    return this.prisma.$queryRaw`
      SELECT e.study, r.status::text, count(*)::int AS runs
      FROM "Run" r JOIN "Experiment" e ON e.id = r."experimentId"
      WHERE ${runCondition(filter)} GROUP BY e.study, r.status ORDER BY e.study`;
  }

  private async examine(filter: RunFilter & { study: string }, without: readonly string[]): Promise<Findings> {
    const runs = await readComparedRuns(this.prisma, runCondition(filter));
    const sorted = sortIntoSeries(runs);
    if (sorted.length > MAX_SERIES) refuseMore(`These runs make ${formatCount(sorted.length)} series`, MAX_SERIES);
    const experiments = await this.prisma.experiment.findMany({
      where: { id: { in: [...new Set(runs.map(({ experimentId }) => experimentId))] } },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
    const nameOf = (id?: string): string | undefined => experiments.find((each) => each.id === id)?.name;
    const names = nameSeries(
      filter.study,
      sorted.map(({ variant, experimentId }) => ({ variant, experiment: nameOf(experimentId) })),
    );
    const series = sorted.map((each, at) => ({ ...each, name: names[at], compared: !without.includes(each.id) }));
    const records = series.map(recordOf);
    const differingSettings = differingNames(records).sort();
    const compared = series.filter((each) => each.compared);
    const coverage = coverageOf(compared);
    return {
      experiments,
      differingSettings,
      coverage,
      series: series.map((each, at) => ({
        ...each,
        ...extentOf(each),
        filter: filterOf(each, filter, differingSettings),
        settings: Object.fromEntries(Object.entries(records[at]).filter(([name]) => differingSettings.includes(name))),
      })),
      sampleDifferences: findSampleDifferences(filter.study, compared),
      ...(await scoreSeries(this.prisma, compared, coverage)),
    };
  }
}
