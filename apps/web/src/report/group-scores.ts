import { sortGroups } from '@/scores/groupings';
import type { ComparedScore } from '@/scores/scores';
import type { Contrast, Score } from './report-query';

export interface Figures {
  readonly scores: readonly Score[];
  readonly contrasts: readonly Contrast[];
}

/** All of one group's figures at one horizon. */
export interface GroupScores extends Pick<Score, 'group' | 'stocks' | 'horizon' | 'simulated'> {
  /** Each with the baselines and its gain over momentum. */
  readonly models: readonly ComparedScore[];
  /** Every group has the same ones, most telling first. */
  readonly contrasts: readonly Contrast[];
}

export function groupScores({ scores, contrasts: all }: Figures): GroupScores[] {
  const contrastsByGroup = Map.groupBy(all, ({ group }) => group);
  const groups = [...Map.groupBy(scores, ({ group }) => group)].map(([group, ofGroup]) => {
    const scoreOf = (name: string): Score => ofGroup.find(({ predictor }) => predictor === name)!;
    const contrasts = contrastsByGroup.get(group)!;
    const baselines = { momentum: scoreOf('momentum').test, majority: scoreOf('majority').test };
    const models = contrasts
      .filter(({ reference }) => reference === 'momentum')
      .map(({ model, difference }) => ({ ...scoreOf(model), model, baselines, gain: difference }));
    return { ...ofGroup[0], models, contrasts };
  });
  return sortGroups(groups);
}
