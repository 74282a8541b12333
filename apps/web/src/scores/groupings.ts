import type { ScoreGroup } from './scores';

export const GROUPINGS = ['stock', 'sector', 'all'] as const;
export type Grouping = (typeof GROUPINGS)[number];
export const GROUPING_TITLES: Record<Grouping, string> = { stock: 'By stock', sector: 'By sector', all: 'Overall' };

export function groupName({ group }: Pick<ScoreGroup, 'group'>, by: Grouping): string {
  return group ?? (by === 'all' ? 'All stocks' : 'No sector');
}

/** By name, with stocks that have no sector last; then by model, so that each keeps its place in every group. */
export function sortGroups(scores: readonly ScoreGroup[]): ScoreGroup[] {
  return scores.toSorted(
    (a, b) =>
      Number(a.group === null) - Number(b.group === null) ||
      (a.group ?? '').localeCompare(b.group ?? '', 'en', { numeric: true }) ||
      a.model.localeCompare(b.model),
  );
}
