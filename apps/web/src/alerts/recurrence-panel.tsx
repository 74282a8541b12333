import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { routes } from '@/routes';
import { Caveats } from '@/ui/badge';
import { countOf, formatCount, listSome } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { Table, type Column } from '@/ui/table';
import { A_MOVE, BROKER_COLUMN, brokerTitle, LEADS_NOT_FINDINGS } from './lead-fields';
import type { Scan } from './scan-fields';

const PAGE_SIZE = 10;
const SHOWN_STOCKS = 3;

const RecurrenceQuery = graphql(`
  query ScanLeads($id: ID!) {
    scan(id: $id) {
      leads {
        pending
        days
        readDays
        alerts
        absences
        testedBrokers
        falseDiscoveryRate
        brokers {
          rank
          broker
          name
          simulated
          stocks
          alerts
          listedFirst
          moves
          expectedMoves
          qValue
          recurs
          strongestAlerts {
            id
            rank
          }
        }
      }
    }
  }
`);

type Leads = NonNullable<ResultOf<typeof RecurrenceQuery>['scan']>['leads'];
type Broker = Leads['brokers'][number];

const COLUMNS: Column<Broker>[] = [
  {
    ...BROKER_COLUMN,
    cell: (broker) => (
      <>
        {brokerTitle(broker)} <Caveats simulated={broker.simulated} />
      </>
    ),
  },
  { title: 'Alerts', kind: 'number', cell: ({ alerts }) => formatCount(alerts) },
  { title: 'Listed first', kind: 'number', cell: ({ listedFirst }) => formatCount(listedFirst) },
  { title: 'Moves', kind: 'number', cell: ({ moves }) => formatCount(moves) },
  {
    title: 'Expected',
    kind: 'number',
    exported: ({ expectedMoves }) => expectedMoves,
    cell: ({ expectedMoves }) => expectedMoves.toFixed(1),
  },
  {
    title: 'q',
    kind: 'number',
    exported: ({ qValue }) => qValue,
    cell: ({ qValue }) => (qValue < 0.001 ? '< 0.001' : qValue.toFixed(3)),
  },
  {
    title: 'Stocks',
    exported: ({ stocks }) => stocks.join(' '),
    cell: ({ stocks }) => listSome(stocks, SHOWN_STOCKS),
  },
  {
    title: 'Strongest in alerts',
    cell: ({ strongestAlerts }) =>
      strongestAlerts.map(({ id, rank }, at) => (
        <Fragment key={id}>
          {at > 0 && ', '}
          <Link href={routes.alert(id, {})}>No. {formatCount(rank)}</Link>
        </Fragment>
      )),
  },
];

/** Only those who pass the test are named here. The download has the others. */
function Outcome({ leads, simulated }: { leads: Leads; simulated: boolean }): ReactNode {
  const recurring = leads.brokers.filter(({ recurs }) => recurs);
  const [shown, pager] = usePage('brokers', recurring, PAGE_SIZE);
  return (
    <>
      <p>
        Across {countOf(leads.alerts, 'alert')}, {recurring.length === 0 ? 'none' : formatCount(recurring.length)} of{' '}
        {countOf(leads.testedBrokers, 'broker')} {recurring.length > 1 ? 'recur' : 'recurs'} more than{' '}
        {recurring.length > 1 ? 'their' : 'its'} activity explains, at a false-discovery rate of{' '}
        {100 * leads.falseDiscoveryRate}%.{' '}
        {recurring.length > 0 ? LEADS_NOT_FINDINGS : 'That clears nobody: it takes several alerts to tell.'}
      </p>
      {recurring.length > 0 && (
        <>
          <Table
            label="Recurring brokers"
            columns={COLUMNS}
            items={shown}
            allItems={() => recurring}
            simulated={(broker) => broker.simulated || simulated}
            keyOf={({ rank }) => String(rank)}
          />
          {pager}
          <Note>
            {A_MOVE} Expected is what the broker would make had each alert fallen at random in its part of the day. q is
            the lowest false-discovery rate at which it is listed.
          </Note>
        </>
      )}
    </>
  );
}

/** For a scan that has ended. */
export function RecurrencePanel({ scan: { id, simulated } }: { scan: Scan }): ReactNode {
  const query = useData(RecurrenceQuery, { id }, { pollWhile: ({ scan }) => scan?.leads.pending ?? false });
  const leads = query.data?.scan?.leads;
  const hasBrokers = leads && leads.brokers.length > 0;
  return (
    <Panel
      title="Recurring brokers"
      controls={hasBrokers && <ExportButtons data="recurring" what="all brokers’ figures" query={{ scan: id }} />}
    >
      <Loaded from={query}>
        {() =>
          leads && (
            <>
              {leads.days > 0 &&
                (leads.pending ? (
                  <Progress label="Reading the queues" share={leads.readDays / leads.days} />
                ) : (
                  <Outcome leads={leads} simulated={simulated} />
                ))}
              {leads.absences.map((absence) => (
                <p key={absence}>{absence}</p>
              ))}
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
