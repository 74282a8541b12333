import type { ReactNode } from 'react';
import { CLASSES } from '@/scores/scores';
import { formatCount, formatDays, formatShare } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import type { Run } from './run-query';

export const PART_TITLES = { train: 'Training', validation: 'Validation', test: 'Test' };
export type Part = keyof typeof PART_TITLES;

export const SPLIT_METHODS: Record<string, string> = {
  days: 'Split by whole days, in time order, after the first day was set aside.',
  ticks: 'With fewer than 8 days of data, the ticks were cut 70/15/15 in time order.',
  dates: 'Split by the dates that the spec gave.',
  benchmark: 'FI-2010’s usual split: its last three days test, and the end of those before them validates.',
};

export function SplitPanel({ split, simulated }: { split: NonNullable<Run['split']>; simulated: boolean }): ReactNode {
  const dropped = (Object.keys(PART_TITLES) as Part[]).some((part) => split[part].droppedSamples > 0);
  const droppedColumn: Column<Part> = {
    title: 'Dropped',
    kind: 'number',
    cell: (part) => formatCount(split[part].droppedSamples),
  };
  const columns: Column<Part>[] = [
    { title: 'Part', cell: (part) => PART_TITLES[part] },
    { title: 'Days', cell: (part) => formatDays(split[part].firstDay, split[part].lastDay) },
    { title: 'Samples', kind: 'number', cell: (part) => formatCount(split[part].samples) },
    ...(dropped ? [droppedColumn] : []),
    ...CLASSES.map((title, index): Column<Part> => ({
      title,
      kind: 'number',
      cell: (part) => formatShare(split[part].classCounts[index] / (split[part].samples || 1)),
      exported: (part) => ({ [`${title} samples`]: split[part].classCounts[index] }),
    })),
  ];
  return (
    <Panel title="Split">
      <Table
        label="Split"
        columns={columns}
        items={Object.keys(PART_TITLES) as Part[]}
        keyOf={String}
        simulated={simulated}
      />
      <Note>
        {SPLIT_METHODS[split.by]}
        {dropped && ' Samples whose window lacks a broker queue were dropped, for every model alike.'}
      </Note>
    </Panel>
  );
}
