import type { ReactNode } from 'react';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { millibitsColumn } from './effect-columns';
import type { GroupDifference } from './queries';

const PAGE_SIZE = 15;
const TITLE = 'Differences between groups';

const COLUMNS: Column<GroupDifference>[] = [
  { title: 'Groups', kind: 'wraps', cell: ({ group, reference }) => `${group} less ${reference}` },
  millibitsColumn('Millibits a sample', ({ rise }) => rise),
  millibitsColumn('Millibits an appearance', ({ bitsPerAppearance }) => bitsPerAppearance),
];

interface Props {
  differences: readonly GroupDifference[];
  simulated: boolean;
}

export function DifferencesPanel({ differences, simulated }: Props): ReactNode {
  const [shown, pager] = usePage('pairs', differences, PAGE_SIZE);
  if (differences.length === 0) return null;
  return (
    <Panel title={TITLE} controls={pager}>
      <Table
        label={TITLE}
        columns={COLUMNS}
        items={shown}
        allItems={() => differences}
        keyOf={({ group, reference }) => JSON.stringify([group, reference])}
        simulated={simulated}
      />
      <Note>
        Two groups differ where an interval excludes zero. The first figure says which one matters more in all, and the
        second which one’s orders each say more, however busy it is. The intervals are paired, and are not adjusted for
        the number of pairs.
      </Note>
    </Panel>
  );
}
