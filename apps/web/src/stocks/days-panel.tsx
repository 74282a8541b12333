import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { COUNT_COLUMNS } from './count-columns';
import { DayLink } from './day-link';

const DAYS_PER_PAGE = 12;

type Day = { date: string } & Record<'ticks' | 'unusableTicks' | 'queues' | 'levels', number>;

interface Props {
  days: Day[];
  /** The one of them whose book is on the page. */
  shown: Day;
  simulated: boolean;
}

export function DaysPanel({ days, shown, simulated }: Props): ReactNode {
  const [page, pager] = usePage('days', days, DAYS_PER_PAGE, days.indexOf(shown));
  const columns: Column<Day>[] = [
    {
      title: 'Date',
      exported: ({ date }) => date,
      cell: ({ date }) => (
        <>
          <DayLink date={date}>{date}</DayLink> {date === shown.date && <Badge tone="neutral">Shown</Badge>}
        </>
      ),
    },
    ...COUNT_COLUMNS,
    { title: 'Levels', kind: 'number', cell: ({ levels }) => levels },
  ];
  return (
    <Panel title="Days">
      <Table
        label="Days"
        columns={columns}
        items={page}
        allItems={() => days}
        simulated={simulated}
        keyOf={({ date }) => date}
      />
      {pager}
    </Panel>
  );
}
