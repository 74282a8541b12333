import { useMemo } from 'react';
import type { graphql } from '@/api/graphql';
import { useUrlText } from '@/ui/url-state';

export type RunFilter = ReturnType<typeof graphql.scalar<'RunFilter'>>;
export type SettingCondition = NonNullable<RunFilter['settings']>[number];

const SINGLE_VALUED = ['study', 'search', 'simulated', 'cutShort'];
const CONDITIONS = ['settings', 'scores'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function hasShape([name, value]: [string, unknown]): boolean {
  if (SINGLE_VALUED.includes(name)) return typeof value !== 'object';
  const fits = (entry: unknown): boolean =>
    CONDITIONS.includes(name) ? isRecord(entry) && typeof entry.name === 'string' : typeof entry !== 'object';
  return (value as unknown[]).every(fits);
}

/** Checks only what a page needs in order to draw it, and the server checks the rest. Undefined if it is unreadable. */
export function readFilter(text: string): RunFilter | undefined {
  let given: unknown;
  try {
    given = JSON.parse(text || '{}');
  } catch {
    return undefined;
  }
  if (!isRecord(given)) return undefined;
  const entries = Object.entries(given)
    .filter(([, value]) => value !== null)
    .map(([name, value]): [string, unknown] => [name, SINGLE_VALUED.includes(name) ? value : [value].flat()]);
  return entries.every(hasShape) ? Object.fromEntries(entries) : undefined;
}

/** For the address, without the conditions that a control has emptied. */
export function writeFilter(filter: RunFilter): string | null {
  const isEmpty = (value: unknown): boolean => value == null || value === '' || (Array.isArray(value) && !value.length);
  const entries = Object.entries(filter).filter(([, value]) => !isEmpty(value));
  return entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : null;
}

/** Undefined where the address is damaged, which must not pass for a filter that matches everything. */
export function useUrlFilter(name = 'filter'): RunFilter | undefined {
  const text = useUrlText(name);
  return useMemo(() => readFilter(text), [text]);
}
