import type { PriceRun } from '@/runs/live-runs';
import { sortGroups } from '@/scores/groupings';
import type { ComparedScore } from '@/scores/scores';
import type { Report } from './report-query';
import type { View } from './view-choice';

export interface RunCaveats {
  readonly simulated: boolean;
  readonly cutShort: boolean;
}

/** The caveats of a figure that rests on these stocks' runs of these models. */
export function caveatsOf(
  runs: readonly PriceRun[],
  { stocks, horizon }: { stocks: readonly string[]; horizon: number },
  models: readonly string[],
): RunCaveats {
  const behind = runs.filter(
    (run) => run.horizon === horizon && models.includes(run.model) && stocks.includes(run.stock),
  );
  return { simulated: behind.some((run) => run.simulated), cutShort: behind.some((run) => run.cutShort) };
}

/** Each model's scores with its group's baselines and its gain over momentum. */
export function comparedScores(report: Report, runs: readonly PriceRun[], { by, horizon }: View): ComparedScore[] {
  const scores = report[`${by}Scores`].filter((score) => score.horizon === horizon);
  const gains = report[`${by}Contrasts`].filter((each) => each.horizon === horizon && each.reference === 'momentum');
  const byGroup = Map.groupBy(scores, ({ group }) => group);
  return sortGroups(gains).flatMap(({ group, stocks, model, difference }) => {
    const [test, momentum, majority] = [model, 'momentum', 'majority'].map(
      (name) => byGroup.get(group)?.find(({ predictor }) => predictor === name)?.test,
    );
    if (!test || !momentum || !majority) return [];
    const caveats = caveatsOf(runs, { stocks, horizon }, [model]);
    return { group, stocks, model, test, baselines: { momentum, majority }, gain: difference, ...caveats };
  });
}
