import { sum } from '@lobscope/market/arithmetic';
import { formatCount } from '@lobscope/market/wording';
import { batchBy } from '../database/batching.js';
import { UNFINISHED } from '../database/status.js';
import { Refusal } from '../errors.js';
import type { Experiment } from '../experiments/experiment-types.js';
import { Prisma, type PrismaClient } from '../generated/client.js';
import { runCondition, type RunFilter } from '../runs/run-filter.js';
import type { RunService } from '../runs/run-service.js';
import type { Page } from '../server/paging.js';
import { experimentCondition, type ExperimentFilter } from './experiment-filter.js';
import { runChoices } from './run-choices.js';
import { runOrder, type RunOrder } from './run-order.js';
import { RUN_SCORES, scoreNamed, type KnownScore, type Measure, type Scorer } from './run-scores.js';
import { MAX_MATCHING_IDS, type ExperimentSearch, type RunChoices, type RunSearch } from './search-types.js';

const RUNS = Prisma.sql`"Run" r JOIN "Experiment" e ON e.id = r."experimentId"`;

interface StudyCount {
  readonly study: string;
  readonly total: number;
  readonly unfinished: number;
}

interface StoredScores {
  readonly runId: string;
  readonly scorers: Partial<Record<Scorer, Record<Measure, number | null>>>;
}

export class RunSearchService {
  private readonly prisma: PrismaClient;
  private readonly runs: RunService;

  private readonly experimentsById = batchBy<Experiment>(
    ({ id }) => id,
    (ids) => this.prisma.experiment.findMany({ where: { id: { in: ids } } }),
  );

  private readonly scoresByRun = batchBy<StoredScores>(
    ({ runId }) => runId,
    (ids) => this.prisma.$queryRaw`
      SELECT "runId", json_object_agg(scorer, score) AS scorers
      FROM "RunScore" score WHERE "runId" = ANY(${ids}::text[]) GROUP BY "runId"`,
  );

  constructor({ prisma, runs }: { prisma: PrismaClient; runs: RunService }) {
    this.prisma = prisma;
    this.runs = runs;
  }

  searchRuns(filter: RunFilter, orderBy: readonly RunOrder[], page: Page): RunSearch {
    const condition = runCondition(filter);
    const { joins, order } = runOrder(orderBy);
    const findIds = async ({ take, skip }: Page): Promise<string[]> => {
      // One value, since the driver's cost is by the row.
      const [{ ids }] = await this.prisma.$queryRaw<{ ids: string[] }[]>`
        SELECT to_json(ARRAY(
          SELECT r.id FROM ${RUNS} ${joins} WHERE ${condition} ORDER BY ${order} LIMIT ${take} OFFSET ${skip}
        )) AS ids`;
      return ids;
    };
    let counting: Promise<StudyCount[]> | undefined;
    const counts = (): Promise<StudyCount[]> => (counting ??= this.countRuns(condition));
    const sumOf = async (key: 'total' | 'unfinished'): Promise<number> =>
      sum((await counts()).map((count) => count[key]));

    return {
      total: () => sumOf('total'),
      unfinished: () => sumOf('unfinished'),
      studies: async () => (await counts()).map(({ study }) => study),
      runs: async () => {
        const ids = await findIds(page);
        return inOrderOf(ids, await this.runs.withIds(ids));
      },
      async ids() {
        const ids = await findIds({ take: MAX_MATCHING_IDS + 1, skip: 0 });
        if (ids.length <= MAX_MATCHING_IDS) return ids;
        throw new Refusal('TOO_LARGE', `Over ${formatCount(MAX_MATCHING_IDS)} runs match. Narrow the filter.`);
      },
    };
  }

  async searchExperiments(filter: ExperimentFilter, { take, skip }: Page): Promise<ExperimentSearch> {
    const [{ total, ids }] = await this.prisma.$queryRaw<{ total: number; ids: string[] }[]>`
      WITH matches AS (SELECT id, "createdAt" FROM "Experiment" e WHERE ${experimentCondition(filter)})
      SELECT (SELECT count(*)::int FROM matches) AS total,
        ARRAY(SELECT id FROM matches ORDER BY "createdAt" DESC, id DESC LIMIT ${take} OFFSET ${skip}) AS ids`;
    return { total, experiments: (await Promise.all(ids.map(this.experimentsById))).flat() };
  }

  choices(experimentId: string | undefined): RunChoices {
    const listed = experimentCondition({});
    return runChoices(this.prisma, experimentId == null ? listed : Prisma.sql`${listed} AND e.id = ${experimentId}`);
  }

  async experimentOf({ experimentId }: { experimentId: string }): Promise<Experiment | undefined> {
    return (await this.experimentsById(experimentId))[0];
  }

  async scoresOf(runId: string, names?: readonly string[]): Promise<Record<string, number>> {
    const wanted = names ? scoresNamed(names) : RUN_SCORES;
    const [stored] = (await this.scoresByRun(runId)) as (StoredScores | undefined)[];
    return Object.fromEntries(
      wanted.flatMap(({ name, scorer, measure }) => {
        const value = stored?.scorers[scorer]?.[measure];
        return value == null ? [] : [[name, value]];
      }),
    );
  }

  private async countRuns(condition: Prisma.Sql): Promise<StudyCount[]> {
    return this.prisma.$queryRaw`
      SELECT e.study, count(*)::int AS total,
        count(*) FILTER (WHERE r.status = ANY(${UNFINISHED}::"Status"[]))::int AS unfinished
      FROM ${RUNS} WHERE ${condition} GROUP BY e.study ORDER BY e.study`;
  }
}

function scoresNamed(names: readonly string[]): KnownScore[] {
  if (names.length > RUN_SCORES.length) throw new Refusal('TOO_LARGE', `There are only ${RUN_SCORES.length} scores.`);
  return names.map(scoreNamed);
}

/** One that has been removed meanwhile is left out. */
function inOrderOf<Item extends { id: string }>(ids: readonly string[], items: readonly Item[]): Item[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
