import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { Badge } from '@/ui/badge';
import { formatClock } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Table, type Column } from '@/ui/table';
import styles from './book.module.css';

const UNDISCLOSED = 0;

const QueueFields = graphql(`
  fragment QueueFields on BrokerQueue {
    time
    entries {
      broker
      name
      position
    }
  }
`);

const QueuesQuery = graphql(
  `
    query QueuesAt($stock: String!, $time: String!) {
      queuesAt(stock: $stock, time: $time) {
        bid {
          ...QueueFields
        }
        ask {
          ...QueueFields
        }
      }
    }
  `,
  [QueueFields],
);

interface Props {
  stock: { symbol: string; zone: string; simulated: boolean; informedBrokers: readonly number[] | null };
  time: string;
}

/** Each side's latest queue at a time. */
export function BrokerQueues({ stock, time }: Props): ReactNode {
  const query = useData(QueuesQuery, { stock: stock.symbol, time });
  return (
    <Loaded from={query}>
      {({ queuesAt: { bid, ask } }) => (
        <>
          <Queue title="Bid queue" queue={bid} stock={stock} />
          <Queue title="Ask queue" queue={ask} stock={stock} />
        </>
      )}
    </Loaded>
  );
}

function Queue({
  title,
  queue,
  stock,
}: Pick<Props, 'stock'> & { title: string; queue: ResultOf<typeof QueueFields> | null }): ReactNode {
  const entries = queue?.entries ?? [];
  const columns: Column<number>[] = [
    { title: 'Level', cell: (place) => entries[place].position ?? '–' },
    {
      title: 'Broker',
      kind: 'wraps',
      exported(place) {
        const { broker, name } = entries[place];
        return {
          Broker: broker,
          Name: name,
          ...(stock.informedBrokers && { Informed: stock.informedBrokers.includes(broker) }),
        };
      },
      cell(place) {
        const { broker, name } = entries[place];
        if (broker === UNDISCLOSED) return <small>Undisclosed</small>;
        return (
          <>
            {broker} {name && <small>{name}</small>}{' '}
            {stock.informedBrokers?.includes(broker) && <Badge tone="accent">Informed</Badge>}
          </>
        );
      },
    },
  ];
  return (
    <div className={styles.queue}>
      <h3>
        {title} {queue && <small>as of {formatClock(queue.time, stock.zone)}</small>}
      </h3>
      {entries.length > 0 ? (
        <Table label={title} columns={columns} items={[...entries.keys()]} keyOf={String} simulated={stock.simulated} />
      ) : (
        <small>{queue ? 'No broker is waiting.' : 'There is none yet on this day.'}</small>
      )}
    </div>
  );
}
