import { Prisma, type PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { CELL_SCORES, forMetrics, SUMMED_COUNTS } from './cell-scores.js';
import type { SeedScores } from './comparison-types.js';
import { shared, type Variant } from './finished-runs.js';
import type { Metrics, ScoreRow } from './score-types.js';

type AsInRow = 'study' | 'experimentId' | 'experiment' | 'stock' | 'sector' | 'horizon' | 'seed' | 'runId';

export interface SummedGroup extends Pick<ScoreRow, AsInRow | 'runs' | 'runsCutShort' | 'simulated' | 'seedSd'> {
  readonly key: string;
  readonly symbols: string[][];
  readonly variantKeys: string[];
  readonly mixed: Record<'horizon' | 'samples' | 'repeats' | 'simulated', boolean>;
  /** Of the model, as "test", and of each rule. A price group's matrix is summed, and goes row by row. */
  readonly means: Record<string, Metrics & { readonly confusion: number[] }>;
  readonly bySeed: SeedScores[] | null;
}

export interface Sums {
  /** Of the groups on all pages. */
  readonly total: number;
  readonly groups: SummedGroup[];
  readonly variants: Record<string, Variant>;
}

const MEANS = forMetrics((name) => `avg("${name}") AS "${name}"`);
const NAMED = forMetrics((name) => `'${name}', "${name}"`);
const SPREADS = forMetrics((name) => `'${name}', stddev_samp("${name}") FILTER (WHERE seed IS NOT NULL)`);

/**
 * The one place where runs' scores are summed. `runs` has the columns of `finishedRuns`, and in `groups` the keys of the
 * groups that each run counts towards. Seeds are summed within a cell, and a group is the mean of its cells.
 */
export async function sumScores(prisma: PrismaClient, runs: Prisma.Sql, page?: Page): Promise<Sums> {
  // The join is FULL so that it is never a nested loop: a filter's size is often guessed to be one row.
  const [{ sums }] = await prisma.$queryRaw<{ sums: Sums }[]>`
    WITH runs AS MATERIALIZED (${runs}),
    means AS (
      SELECT key, scorer, seed, ${MEANS}, ${SUMMED_COUNTS} AS confusion,
        CASE sum(runs) WHEN 1 THEN min("runId") END AS "runId",
        count(*) = max(count(*)) OVER (PARTITION BY key) AS "hasEveryCell"
      FROM (${CELL_SCORES}) cells, unnest(groups) AS key
      GROUP BY key, scorer, seed
    ), figures AS (
      SELECT key, json_build_object(${SPREADS}) AS "seedSd",
        json_object_agg(scorer, json_build_object(${NAMED}, 'confusion', confusion)) FILTER (WHERE seed IS NULL) AS means,
        json_agg(json_build_object(${NAMED}, 'seed', seed, 'runId', "runId") ORDER BY seed)
          FILTER (WHERE seed IS NOT NULL) AS "bySeed"
      FROM means WHERE "hasEveryCell" GROUP BY key
    ), members AS (
      SELECT key, min(place) AS place, min(study) AS study, ${shared('"experimentId"')} AS "experimentId",
        CASE WHEN min("experimentId") = max("experimentId") THEN min(experiment) END AS experiment,
        ${shared('stock')} AS stock, ${shared('sector')} AS sector, ${shared('horizon')} AS horizon,
        ${shared('seed')} AS seed, ${shared('id')} AS "runId", count(*) AS runs,
        count(*) FILTER (WHERE "cutShort") AS "runsCutShort", bool_or(simulated) AS simulated,
        json_agg(DISTINCT symbols) AS symbols, array_agg(DISTINCT "variantKey") AS "variantKeys",
        json_build_object(
          'horizon', min(horizon) < max(horizon),
          'samples', count(DISTINCT concat(samples, horizon, ' ', stock)) > count(DISTINCT concat(horizon, ' ', stock)),
          'repeats', count(*) > count(DISTINCT concat(samples, "variantKey", seed, ' ', horizon, ' ', stock)),
          'simulated', bool_or(simulated) <> bool_and(simulated)
        ) AS mixed
      FROM runs, unnest(groups) AS key GROUP BY key
    )
    SELECT json_build_object(
      'total', (SELECT count(*) FROM members),
      'groups', (
        SELECT coalesce(json_agg(page ORDER BY place), '[]') FROM (
          SELECT * FROM members FULL JOIN figures USING (key)
          ORDER BY place LIMIT ${page?.take ?? null}::int OFFSET ${page?.skip ?? 0}::int
        ) page
      ),
      'variants', (
        SELECT coalesce(json_object_agg("variantKey", variant), '{}')
        FROM (SELECT DISTINCT ON ("variantKey") "variantKey", variant FROM runs) variants
      )
    ) AS sums`;
  return sums;
}
