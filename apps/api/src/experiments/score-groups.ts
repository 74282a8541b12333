import { groupName } from '@lobscope/ml/comparison/contrasts';
import { scoreConfusion, sumConfusions, type Scores } from '@lobscope/ml/metrics/classification';
import type { Run } from '../runs/run-types.js';
import type { Grouping, ScoreGroup } from './experiment-types.js';

type FinishedRun = Run & Required<Pick<Run, 'model' | 'horizon' | 'test' | 'baselines'>>;

/** Each stock counts the same, however many ticks it has. */
function combine(runs: FinishedRun[], scoresOf: (run: FinishedRun) => Scores): Scores {
  const pool = (some: FinishedRun[]): Scores =>
    scoreConfusion(sumConfusions(some.map((run) => scoresOf(run).confusion)));
  const stocks = [...Map.groupBy(runs, (run) => run.stock).values()].map(pool);
  const mean = (name: 'precision' | 'recall' | 'f1' | 'accuracy' | 'mcc'): number =>
    stocks.reduce((sum, scores) => sum + scores[name], 0) / stocks.length;
  return {
    ...pool(runs),
    precision: mean('precision'),
    recall: mean('recall'),
    f1: mean('f1'),
    accuracy: mean('accuracy'),
    mcc: mean('mcc'),
  };
}

export function groupScores(runs: readonly Run[], by: Grouping): ScoreGroup[] {
  const finished = runs.filter((run): run is FinishedRun => run.test !== undefined);
  const groups = Map.groupBy(finished, (run) => JSON.stringify([groupName(run, by), run.model, run.horizon]));
  return [...groups.values()].map((members) => ({
    group: groupName(members[0], by),
    stocks: [...new Set(members.map((run) => run.stock))],
    model: members[0].model,
    external: members[0].external,
    horizon: members[0].horizon,
    runs: members.length,
    runsCutShort: members.filter((run) => run.cutShort).length,
    simulated: members.some((run) => run.simulated),
    test: combine(members, (run) => run.test),
    baselines: {
      momentum: combine(members, (run) => run.baselines.momentum),
      majority: combine(members, (run) => run.baselines.majority),
    },
  }));
}
