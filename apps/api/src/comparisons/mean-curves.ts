import { average } from '@lobscope/market/arithmetic';
import { deviation } from '@lobscope/ml/comparison/sampled';
import { Refusal } from '../errors.js';
import { Prisma, type PrismaClient } from '../generated/client.js';
import { runCondition } from '../runs/run-filter.js';
import type { CurveAxis, CurveMeasure, MeanCurve, RunCurve } from './curve-types.js';

export const MAX_MEAN_CURVES = 20;
export const MAX_CURVE_RUNS = 1000;
export const MAX_CURVE_POINTS = 80;

/** A run that is unknown, deleted or unfinished is left out. */
export async function readMeanCurves(
  prisma: PrismaClient,
  runIds: readonly (readonly string[])[],
  measure: CurveMeasure,
  along: CurveAxis,
): Promise<MeanCurve[]> {
  const ids = runIds.flat();
  if (runIds.length > MAX_MEAN_CURVES || ids.length > MAX_CURVE_RUNS) {
    throw new Refusal('TOO_LARGE', `Ask for at most ${MAX_MEAN_CURVES} curves, of ${MAX_CURVE_RUNS} runs in all.`);
  }
  // Both names are values of an enum. The points that are kept are evenly spaced, with the first and the last.
  const [x, y] = [along, measure].map((column) => Prisma.raw(`"${column}"`));
  const curves = await prisma.$queryRaw<RunCurve[]>`
    SELECT r.id AS "runId", thinned.*
    FROM "Run" r JOIN "Experiment" e ON e.id = r."experimentId", LATERAL (
      SELECT json_agg(x ORDER BY step) AS x, json_agg(y ORDER BY step) AS y
      FROM (
        SELECT step, ${x} AS x, ${y} AS y, row_number() OVER (ORDER BY step) - 1 AS place, count(*) OVER () - 1 AS last
        FROM "CurvePoint"
        WHERE "runId" = r.id AND trial = (SELECT coalesce((r.result->>'chosenTrial')::int, 0))
          AND ${y} < 'Infinity'
      ) points
      WHERE place * ${MAX_CURVE_POINTS - 1}::int % greatest(last, 1) < ${MAX_CURVE_POINTS - 1}::int
    ) thinned
    WHERE r.status = 'finished' AND thinned.x IS NOT NULL AND ${runCondition({ ids })}`;
  const byId = new Map(curves.map((curve) => [curve.runId, curve]));
  return runIds.map((some) => meanCurve([...new Set(some)].flatMap((id) => byId.get(id) ?? [])));
}

/** Between its points a curve is a straight line, and outside them it is unknown. */
function valueAt({ x, y }: RunCurve, place: number): number[] {
  const next = x.findIndex((each) => each >= place);
  if (x[next] === place) return [y[next]];
  if (next <= 0) return [];
  return [y[next - 1] + ((y[next] - y[next - 1]) * (place - x[next - 1])) / (x[next] - x[next - 1])];
}

function meanCurve(runs: RunCurve[]): MeanCurve {
  const x = runs.toSorted((a, b) => b.x.at(-1)! - a.x.at(-1)!).at(0)?.x ?? [];
  const values = x.map((place) => runs.flatMap((run) => valueAt(run, place)));
  return {
    x,
    runs,
    mean: values.map(average),
    counts: values.map(({ length }) => length),
    sd: values.map((some) => (some.length > 1 ? deviation(some) : null)),
  };
}
