import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { Badge } from '@/ui/badge';
import { formatClock, formatCount } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import { setUrlValues, useUrlIndex } from '@/ui/url-state';
import styles from './book.module.css';
import { BrokerQueues } from './broker-queues';
import { describeEvent } from './describe-event';
import { Ladder } from './ladder';
import { SnapshotFields } from './snapshot-fields';
import type { Stock } from './stock-fields';

/** The address, and with it the query, waits for the slider to rest this long. */
const SETTLE_MS = 80;

const SnapshotQuery = graphql(
  `
    query Snapshot($stock: String!, $day: String!, $offset: Int!) {
      snapshots(stock: $stock, from: $day, offset: $offset, limit: 1) {
        ...SnapshotFields
      }
    }
  `,
  [SnapshotFields],
);

interface Props {
  stock: Stock & { informedBrokers: readonly number[] | null };
  day: { date: string; ticks: number };
}

export function BookPanel({ stock, day }: Props): ReactNode {
  const [asked] = useUrlIndex('tick', Math.floor(day.ticks / 2));
  const offset = Math.min(asked, day.ticks - 1);
  // Kept only until the address has caught up, so that Back moves the slider too.
  const [dragged, setDragged] = useState<number>();
  if (dragged === offset) setDragged(undefined);
  useEffect(() => {
    if (dragged === undefined) return;
    const timer = setTimeout(() => setUrlValues({ tick: dragged + 1 }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [dragged]);
  const slider = dragged ?? offset;
  const query = useData(SnapshotQuery, { stock: stock.symbol, day: day.date, offset });
  const position = `Tick ${formatCount(slider + 1)} of ${formatCount(day.ticks)}`;

  return (
    <Panel title={`Book on ${day.date}`} controls={<small>{position}</small>}>
      <input
        type="range"
        aria-label="Tick of the day"
        aria-valuetext={position}
        max={day.ticks - 1}
        value={slider}
        onChange={(event) => setDragged(event.target.valueAsNumber)}
      />
      <Loaded from={query}>
        {({ snapshots: [snapshot] }) =>
          snapshot && (
            <>
              <Row>
                <strong>
                  <time dateTime={snapshot.time}>{formatClock(snapshot.time, stock.zone)}</time>
                </strong>
                <small>{stock.zone}</small>
                {snapshot.event && <span>{describeEvent(snapshot.event)}</span>}
                {!snapshot.usable && <Badge tone="warning">Unusable: studies skip this tick</Badge>}
                <Link href={routes.explorer({ symbol: stock.symbol, date: day.date, time: snapshot.time })}>
                  Explore around this tick
                </Link>
              </Row>
              <div className={stock.queues > 0 ? styles.withQueues : undefined}>
                <Ladder bids={snapshot.bids} asks={snapshot.asks} simulated={stock.simulated} />
                {stock.queues > 0 && <BrokerQueues stock={stock} time={snapshot.time} />}
              </div>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
