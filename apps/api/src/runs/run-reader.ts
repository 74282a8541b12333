import { RULES } from '@lobscope/ml/spoofing/types';
import { LRUCache } from 'lru-cache';
import { batchBy } from '../database/batching.js';
import { Prisma, type PrismaClient } from '../generated/client.js';
import type { Run } from './run-types.js';
import type { RunVersion } from './run-versions.js';
import { viewRun, viewStocks, type OwnFields, type RunRow, type RunStock, type StoredResult } from './run-view.js';

/** Few enough that other requests get their turn. */
export const RUNS_PER_READ = 200;

/** Of their JSON. That is about 25,000 price runs. */
const MOST_KEPT_CHARACTERS = 40e6;
const ROW_CHARACTERS = 800;

const EVALUATIONS = ['test', 'unseen'].flatMap((contest) =>
  ['model', ...RULES.map((rule) => `rules,${rule}`)].map((scorer) => `${contest},${scorer}`),
);
const WITHOUT_DRAWS = ['result', ...EVALUATIONS.map((path) => `'{${path},aucPrDraws}'`)].join(' #- ');
/** Most of a result is there for the bootstrap, which only a report draws. */
const SHOWN_RESULT = Prisma.raw(`CASE study WHEN 'spoofing' THEN ${WITHOUT_DRAWS} ELSE result - 'slices' END`);

export type VersionedRun = Run & RunVersion;

type ReadRow = RunRow & RunVersion & { result: string | null; stockIds: string[] };

interface KeptRun {
  readonly fields: OwnFields & RunVersion;
  readonly stockIds: readonly string[];
}

/** Reads a run's row once for each version of it. Its stocks are read every time, since their sectors may change. */
export class RunReader {
  private readonly kept = new LRUCache<string, KeptRun>({ maxSize: MOST_KEPT_CHARACTERS });

  private readonly rowsById = batchBy<KeptRun>(
    ({ fields }) => fields.id,
    async (ids) => (await this.readRows(ids)).map((row) => this.keep(row)),
  );

  private readonly stocksById = batchBy<RunStock>(
    ({ id }) => id,
    (ids) => this.prisma.$queryRaw`SELECT id, symbol, sector, simulated FROM "Stock" WHERE id = ANY(${ids}::text[])`,
  );

  constructor(private readonly prisma: PrismaClient) {}

  /** Each is as new as its version, or newer. One that has been removed meanwhile is left out. */
  async read(versions: readonly RunVersion[]): Promise<VersionedRun[]> {
    const runs = versions.map(({ id, rowVersion }) => {
      const run = this.kept.get(id);
      return run?.fields.rowVersion === rowVersion ? run : undefined;
    });
    const missing = [...runs.keys()].filter((at) => !runs[at]);
    for (let first = 0; first < missing.length; first += RUNS_PER_READ) {
      const some = missing.slice(first, first + RUNS_PER_READ);
      await Promise.all(some.map(async (at) => ([runs[at]] = await this.rowsById(versions[at].id))));
    }
    const present = runs.filter((run) => run !== undefined);
    const stockIds = [...new Set(present.flatMap((run) => run.stockIds))];
    const stocks = new Map((await Promise.all(stockIds.map(this.stocksById))).flat().map((stock) => [stock.id, stock]));
    return present
      .filter((run) => run.stockIds.every((id) => stocks.has(id)))
      .map((run) => ({
        ...run.fields,
        ...viewStocks(
          run.stockIds.map((id) => stocks.get(id)!),
          run.fields,
        ),
      }));
  }

  private keep({ result, stockIds, ...row }: ReadRow): KeptRun {
    const view = viewRun(row, JSON.parse(result ?? 'null') as StoredResult | null);
    const run = { fields: { ...view, rowVersion: row.rowVersion }, stockIds };
    this.kept.set(row.id, run, { size: ROW_CHARACTERS + (result?.length ?? 0) });
    return run;
  }

  private readRows(ids: string[]): Promise<ReadRow[]> {
    return this.prisma.$queryRaw`
      SELECT run.id, run.xmin::text AS "rowVersion", "experimentId", study, settings, status::text, error, step,
        "plannedSteps", "startedAt", "finishedAt", "dataFingerprint", version, "externalName" IS NOT NULL AS external,
        (${SHOWN_RESULT})::text AS result, ARRAY(SELECT "stockId" FROM "RunStock" WHERE "runId" = run.id) AS "stockIds"
      FROM "Run" run JOIN "Experiment" experiment ON experiment.id = "experimentId"
      WHERE run.id = ANY(${ids}::text[])`;
  }
}
