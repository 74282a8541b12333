import type { ReactNode } from 'react';
import styles from './filters.module.css';
import type { RunFilter, SettingCondition } from './url-filter';
import { useTitledValue, valueText } from './value-text';

const MOST_NAMED = 4;

const TITLES: Record<string, string | undefined> = {
  ids: 'Runs',
  experimentIds: 'Experiment',
  study: 'Study',
  stocks: 'Stock',
  sectors: 'Sector',
  models: 'Model',
  horizons: 'Horizon',
  seeds: 'Seed',
  statuses: 'Status',
  tags: 'Tag',
  authorIds: 'Author',
  search: 'Search',
  simulated: 'Simulated',
  cutShort: 'Cut short',
};

interface Props {
  filter: RunFilter;
  /** Is given the whole filter, in which what was removed is undefined. */
  onChange: (filter: RunFilter) => void;
  /** Of a setting or score by its name, or of an author or experiment by its id. */
  titleOf?: (key: string) => string | undefined;
}

function listed(texts: readonly string[], joint: string): string {
  const rest = texts.length - MOST_NAMED;
  return rest > 1 ? `${texts.slice(0, MOST_NAMED).join(', ')} ${joint} ${rest} more` : texts.join(` ${joint} `);
}

function describeCondition(condition: SettingCondition, textOf: (value: unknown) => string): string {
  const { oneOf, noneOf, atLeast, atMost } = condition;
  return [
    oneOf && listed([oneOf].flat().map(textOf), 'or'),
    noneOf && `not ${listed([noneOf].flat().map(textOf), 'or')}`,
    atLeast != null && `at least ${valueText(atLeast)}`,
    atMost != null && `at most ${valueText(atMost)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Every condition of a filter, each with a button that removes it. */
export function FilterChips({ filter, onChange, titleOf }: Props): ReactNode {
  const textOf = useTitledValue();

  function describe(name: string, values: unknown[]): string {
    if (name === 'ids') return `${values.length} chosen`;
    if (name === 'authorIds' || name === 'experimentIds') {
      const names = values.map((id) => titleOf?.(String(id)));
      return names.every((each) => each !== undefined) ? listed(names, 'or') : `${values.length} chosen`;
    }
    const texts = values.map((value) => (name === 'models' ? textOf(value) : valueText(value) || 'none'));
    return listed(texts, name === 'tags' ? 'and' : 'or') || 'nothing';
  }

  const chips = Object.entries(filter).flatMap(([name, value]: [string, unknown]) => {
    if (value == null) return [];
    if (name !== 'settings' && name !== 'scores') {
      return { text: `${TITLES[name] ?? name}: ${describe(name, [value].flat())}`, without: { [name]: undefined } };
    }
    return (value as SettingCondition[]).map((condition, at, all) => ({
      text: `${titleOf?.(condition.name) ?? condition.name}: ${describeCondition(condition, textOf)}`,
      without: { [name]: all.length > 1 ? all.toSpliced(at, 1) : undefined },
    }));
  });
  if (chips.length === 0) return null;

  return (
    <ul className={styles.chips} aria-label="Filters">
      {chips.map(({ text, without }, at) => (
        <li key={at} className={styles.chip}>
          <span>{text}</span>
          <button type="button" aria-label={`Remove ${text}`} onClick={() => onChange({ ...filter, ...without })}>
            ×
          </button>
        </li>
      ))}
      {chips.length > 1 && (
        <li>
          <button
            type="button"
            className="quiet"
            onClick={() => onChange(Object.fromEntries(Object.keys(filter).map((name) => [name, undefined])))}
          >
            Clear filters
          </button>
        </li>
      )}
    </ul>
  );
}
