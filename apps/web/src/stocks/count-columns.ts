import { formatCount } from '@/ui/format';
import type { Column } from '@/ui/table';

/** For a table of stocks, and for one of a stock's days. */
export const COUNT_COLUMNS: Column<{ ticks: number; unusableTicks: number; queues: number }>[] = [
  { title: 'Ticks', kind: 'number', cell: ({ ticks }) => formatCount(ticks) },
  { title: 'Unusable', kind: 'number', cell: ({ unusableTicks }) => formatCount(unusableTicks) },
  {
    title: 'Queues',
    kind: 'number',
    exported: ({ queues }) => queues,
    cell: ({ queues }) => (queues > 0 ? formatCount(queues) : '–'),
  },
];
