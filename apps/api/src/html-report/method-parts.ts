import type { Table } from '@lobscope/ml/comparison/table';
import { list } from '@lobscope/ml/comparison/wording';
import { plainTable } from './plain-table.js';

/** A paragraph of the sentences that apply. */
export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

export function withSeeds(seeds: readonly number[]): string {
  return `with the seed${seeds.length === 1 ? '' : 's'} ${list(seeds.map(String), Infinity)}`;
}

/** A row for each distinct model or variant. */
export function settingsTable(note: string, rows: readonly Record<string, string | number>[]): Table {
  const distinct = new Map(rows.map((row) => [JSON.stringify(row), row]));
  return plainTable({ id: 'settings', title: 'What was trained', labelColumns: 1, note }, [...distinct.values()]);
}
