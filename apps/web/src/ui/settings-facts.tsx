import type { ReactNode } from 'react';
import { Fact, Facts } from './facts';

const LONGEST_NARROW_TEXT = 60;

/** A spec or a run's settings, under the names that a spec file uses. */
export function SettingsFacts({ settings }: { settings: Record<string, unknown> }): ReactNode {
  return (
    <Facts>
      {Object.keys(settings)
        .sort()
        .map((name) => (
          <Fact key={name} name={name} wide={describe(settings[name]).length > LONGEST_NARROW_TEXT}>
            {describe(settings[name])}
          </Fact>
        ))}
    </Facts>
  );
}

function describe(value: unknown): string {
  if (value === null) return 'none';
  if (Array.isArray(value)) return value.map(describe).join(', ');
  if (typeof value === 'string') return value;
  if (typeof value !== 'object') return JSON.stringify(value);
  return Object.entries(value)
    .map(([name, part]) => `${name} ${describe(part)}`)
    .join(', ');
}
