import { Prisma, type PrismaClient } from '../generated/client.js';
import type { Comparison, Coverage, SeriesScores } from './comparison-types.js';
import { finishedRuns } from './finished-runs.js';
import { viewGroup } from './score-rows.js';
import { sumScores } from './score-sums.js';
import type { RunSeries } from './series.js';

type Level = 'byStock' | 'bySector' | 'overall';

/** All three levels come from one reading of the results. Only shared stocks count towards the means. */
export async function scoreSeries(
  prisma: PrismaClient,
  series: readonly RunSeries[],
  coverage: readonly Coverage[],
): Promise<Pick<Comparison, Level>> {
  const leftOut = new Map(coverage.map(({ horizon, leftOut }) => [horizon, new Set(leftOut)]));
  const members = series.flatMap(({ id: seriesId, runs }) =>
    runs.map(({ id, horizon, stock }) => ({ id, seriesId, isShared: !leftOut.get(horizon)?.has(stock) })),
  );
  const ids = members.map(({ id }) => id);
  const key = (level: Level, place: string): Prisma.Sql =>
    Prisma.raw(`concat_ws(' ', '${level}', "seriesId", horizon, ${place}) COLLATE "C"`);
  // FULL for the reason that sumScores gives. A run that was removed meanwhile has no study, and so no cell.
  const { groups, variants } = await sumScores(
    prisma,
    Prisma.sql`
      SELECT run.*, CASE WHEN run.id IS NULL THEN NULL
        WHEN "isShared" THEN ARRAY[${key('byStock', 'stock')}, ${key('bySector', 'sector')}, ${key('overall', 'NULL')}]
        ELSE ARRAY[${key('byStock', 'stock')}] END AS groups
      FROM (${finishedRuns(Prisma.sql`r.id = ANY(${ids}::text[])`)}) run
      FULL JOIN json_to_recordset(${JSON.stringify(members)}::json) AS member (id text, "seriesId" text, "isShared" boolean)
        ON member.id = run.id`,
  );
  const levels: Record<Level, SeriesScores[]> = { byStock: [], bySector: [], overall: [] };
  for (const group of groups) {
    const [level, seriesId] = group.key.split(' ');
    levels[level as Level].push({ ...viewGroup(group, variants), seriesId, bySeed: group.bySeed ?? [] });
  }
  return levels;
}
