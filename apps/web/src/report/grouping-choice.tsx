import type { ReactNode } from 'react';
import { scopeValues, type Scope } from '@/experiments/scope';
import { GROUPING_TITLES, groupName, type Grouping } from '@/scores/groupings';
import { Segmented } from '@/ui/segmented';
import { pushUrlValues, useUrlChoice } from '@/ui/url-state';
import { ViewLink } from '@/ui/view-link';

/** The next step down comes first, and the scope as a whole last. */
function groupingsOf({ by, stocks }: Scope): Grouping[] {
  if (by !== 'all') return by === 'sector' ? ['stock', 'sector'] : ['stock'];
  const hasSectors = stocks.some(({ sector }) => sector !== stocks[0].sector);
  return hasSectors ? ['sector', 'stock', 'all'] : ['stock', 'sector', 'all'];
}

/** How a scope's stocks are taken together. */
export function useGrouping(scope: Scope): [Grouping, ReactNode] {
  const choices = groupingsOf(scope);
  const [by] = useUrlChoice('by', choices);
  return [
    by,
    <Segmented
      key="by"
      label="Grouping"
      choices={choices}
      titleOf={(choice) => GROUPING_TITLES[choice === scope.by ? 'all' : choice]}
      value={by}
      onChange={(choice) => pushUrlValues({ by: choice, groupsPage: null })}
    />,
  ];
}

/** A group's name, which leads to it unless the page is about it already. */
export function GroupLink({ group, by, scope }: { group: string | null; by: Grouping; scope: Scope }): ReactNode {
  const name = groupName({ group }, by);
  const isHere = by === scope.by || (scope.by === 'all' && scope.stocks.length === 1);
  return isHere ? name : <ViewLink values={scopeValues(by, group)}>{name}</ViewLink>;
}
