import { compareNames } from '@/ui/format';

export const GROUPINGS = ['stock', 'sector', 'all'] as const;
export type Grouping = (typeof GROUPINGS)[number];
export const GROUPING_TITLES: Record<Grouping, string> = { stock: 'By stock', sector: 'By sector', all: 'Overall' };

export function groupName({ group }: { group: string | null }, by: Grouping): string {
  return group ?? (by === 'all' ? 'All stocks' : 'No sector');
}

/** By name, with stocks that have no sector last. Within a group the order stays. */
export function sortGroups<Item extends { group: string | null }>(items: readonly Item[]): Item[] {
  return items.toSorted(
    (a, b) => Number(a.group === null) - Number(b.group === null) || compareNames(a.group ?? '', b.group ?? ''),
  );
}
