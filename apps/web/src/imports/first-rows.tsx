import type { ReactNode } from 'react';
import { Ladder } from '@/stocks/ladder';
import { formatClock, formatDecimal } from '@/ui/format';
import { Columns } from '@/ui/layout';
import { Table, type Column } from '@/ui/table';
import styles from './preview.module.css';
import type { PreviewedStock } from './use-import-preview';

const LADDER_LEVELS = 5;
const SHOWN_BROKERS = 8;

const figure = (text: string | undefined): string => (text === undefined ? '–' : formatDecimal(Number(text)));

/** A stock's first books and queues, on its own clock, where a wrong zone or date order shows. */
export function FirstRows({ stock: { books, queues, zone } }: { stock: PreviewedStock }): ReactNode {
  const localTime = (iso: string): string =>
    `${new Date(iso).toLocaleDateString('en-GB', { timeZone: zone, dateStyle: 'medium' })}, ${formatClock(iso, zone)}`;
  const bookColumns: Column<number>[] = [
    { title: 'Local time', exported: (at) => ({ Time: books[at].time }), cell: (at) => localTime(books[at].time) },
    { title: 'Bid size', kind: 'number', cell: (at) => figure(books[at].bids.at(0)?.size) },
    { title: 'Bid', kind: 'number', cell: (at) => figure(books[at].bids.at(0)?.price) },
    { title: 'Ask', kind: 'number', cell: (at) => figure(books[at].asks.at(0)?.price) },
    { title: 'Ask size', kind: 'number', cell: (at) => figure(books[at].asks.at(0)?.size) },
  ];
  const queueColumns: Column<number>[] = [
    { title: 'Local time', exported: (at) => ({ Time: queues[at].time }), cell: (at) => localTime(queues[at].time) },
    { title: 'Side', cell: (at) => (queues[at].side === 'bid' ? 'Bid' : 'Ask') },
    { title: 'Entries', kind: 'number', cell: (at) => queues[at].entries.length },
    {
      title: 'First brokers',
      cell: (at) =>
        queues[at].entries
          .slice(0, SHOWN_BROKERS)
          .map(({ broker }) => broker)
          .join(', '),
    },
  ];
  return (
    <>
      {books.length > 0 && (
        <Columns>
          <div className={styles.part}>
            <h3>First books</h3>
            <Table label="First books" columns={bookColumns} items={[...books.keys()]} keyOf={String} />
          </div>
          <div className={styles.part}>
            <h3>Top of the first book</h3>
            <Ladder bids={books[0].bids.slice(0, LADDER_LEVELS)} asks={books[0].asks.slice(0, LADDER_LEVELS)} />
          </div>
        </Columns>
      )}
      {queues.length > 0 && (
        <div className={styles.part}>
          <h3>First queues</h3>
          <Table label="First queues" columns={queueColumns} items={[...queues.keys()]} keyOf={String} />
        </div>
      )}
    </>
  );
}
