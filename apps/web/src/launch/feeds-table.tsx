import type { ReactNode } from 'react';
import { FEED_TITLES } from '@/detection/feeds';
import { Note } from '@/ui/layout';
import { Table, type Column } from '@/ui/table';
import type { Preview } from './use-preview';

type Alike = Preview['feeds'];

const COLUMNS: Column<Alike>[] = [
  { title: 'Stocks', kind: 'wraps', cell: (alike) => alike.map(({ stock }) => stock).join(', ') },
  { title: 'Feed', cell: ([{ feed }]) => FEED_TITLES[feed] },
  { title: 'Levels read', cell: ([{ levels }]) => levels },
  { title: 'Missing features', kind: 'wraps', cell: ([{ missingFeatures }]) => missingFeatures.join(', ') || 'None' },
];

export function FeedsTable({ feeds, simulated }: { feeds: Alike; simulated: boolean }): ReactNode {
  const groups = [...Map.groupBy(feeds, ({ feed, levels }) => `${feed} ${levels}`).values()];
  return (
    <>
      <Table label="Feeds" columns={COLUMNS} items={groups} keyOf={([{ stock }]) => stock} simulated={simulated} />
      {feeds.some(({ feed }) => feed === 'snapshots') && (
        <Note>Snapshots show no single orders, and an episode that falls between two of them cannot be seen.</Note>
      )}
    </>
  );
}
