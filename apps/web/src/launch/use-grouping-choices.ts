import { useQuery } from 'urql';
import { graphql } from '@/api/graphql';
import type { Entries } from './entries';
import type { Setting } from './studies';

const GroupingsQuery = graphql(`
  query GroupingNames {
    brokerGroupings {
      name
    }
  }
`);

/** Makes the saved groupings the choices of the setting that names one. A clone's may have been deleted since. */
export function useGroupingChoices(settings: readonly Setting[], { brokerGrouping: chosen }: Entries): Setting[] {
  const isGrouping = ({ name }: Setting): boolean => name === 'brokerGrouping';
  const [{ data }] = useQuery({ query: GroupingsQuery, pause: !settings.some(isGrouping) });
  const saved = data?.brokerGroupings.map(({ name }) => name) ?? [];
  const choices = [...new Set(chosen ? [...saved, String(chosen)] : saved)];
  return settings.map((setting) => (isGrouping(setting) ? { ...setting, choices } : setting));
}
