import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { Badge } from '@/ui/badge';
import { countOf } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { formatMilliClock, formatMilliseconds, type Alert } from './alert-fields';
import { A_MOVE, BROKER_COLUMN, brokerTitle, LEADS_NOT_FINDINGS } from './lead-fields';

const PAGE_SIZE = 5;
const STRENGTH = new Intl.NumberFormat('en', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: 'negative',
});

const LeadsQuery = graphql(`
  query AlertLeads($id: ID!) {
    alert(id: $id) {
      leads {
        absence
        queues
        slackSeconds
        brokers {
          broker
          name
          came
          went
          usualMoves
          strength
          standsOut
          bids
          asks
          bestLevel
          deepestLevel
          firstCameAt
          lastWentAt
          medianStayMs
        }
      }
    }
  }
`);

type Leads = NonNullable<ResultOf<typeof LeadsQuery>['alert']>['leads'];
type Lead = Leads['brokers'][number];

const columnsFor = (zone: string): Column<Lead>[] => [
  BROKER_COLUMN,
  {
    title: 'Strength',
    kind: 'number',
    exported: ({ strength, standsOut }) => ({ Strength: strength, 'Stands out': standsOut }),
    cell: ({ strength, standsOut }) => (
      <>
        {standsOut && <Badge tone="accent">Stands out</Badge>} {STRENGTH.format(strength).replace('-', '−')}
      </>
    ),
  },
  { title: 'Came', group: 'Moves', kind: 'number', cell: ({ came }) => came },
  { title: 'Went', group: 'Moves', kind: 'number', cell: ({ went }) => went },
  {
    title: 'Usual sum',
    group: 'Moves',
    kind: 'number',
    exported: ({ usualMoves }) => usualMoves,
    cell: ({ usualMoves }) => usualMoves.toFixed(1),
  },
  { title: 'Bids', group: 'Entries', kind: 'number', cell: ({ bids }) => bids },
  { title: 'Asks', group: 'Entries', kind: 'number', cell: ({ asks }) => asks },
  {
    title: 'Levels',
    group: 'Entries',
    kind: 'number',
    cell: ({ bestLevel: best, deepestLevel: deepest }) => (best === deepest ? best : `${best} to ${deepest}`),
  },
  {
    title: 'Median stay',
    group: 'Entries',
    kind: 'number',
    exported: ({ medianStayMs }) => ({ 'Median stay (ms)': medianStayMs }),
    cell: ({ medianStayMs }) => (medianStayMs > 0 ? formatMilliseconds(medianStayMs) : 'Within one stamp'),
  },
  {
    title: 'First came',
    exported: ({ firstCameAt }) => firstCameAt,
    cell: ({ firstCameAt }) => formatMilliClock(firstCameAt, zone),
  },
  {
    title: 'Last went',
    exported: ({ lastWentAt }) => lastWentAt,
    cell: ({ lastWentAt }) => formatMilliClock(lastWentAt, zone),
  },
];

function LeadsTable({ alert, leads: { brokers, queues, slackSeconds } }: { alert: Alert; leads: Leads }): ReactNode {
  const [shown, pager] = usePage('leads', brokers, PAGE_SIZE);
  const standing = brokers.filter(({ standsOut }) => standsOut).map(brokerTitle);
  return (
    <>
      <p>
        {standing.length > 0
          ? `Far more of ${standing.length > 1 ? 'these brokers’' : 'this broker’s'} entries than usual came and went with the flagged orders: ${standing.join('; ')}.`
          : 'No broker stands out from its usual activity, so the order below says little.'}{' '}
        {LEADS_NOT_FINDINGS}
      </p>
      <Table
        label="Broker leads"
        columns={columnsFor(alert.zone)}
        items={shown}
        allItems={() => brokers}
        simulated={alert.simulated}
        keyOf={({ broker }) => String(broker)}
      />
      {pager}
      <Note>
        From {countOf(queues, 'queue')} stamped within {slackSeconds} s of the flagged span. {A_MOVE} Strength is how
        far a broker’s moves exceed its usual number, in about its own standard deviations. An entry that came and went
        between two queues, or beyond their end, is not seen.
      </Note>
    </>
  );
}

export function LeadsPanel({ alert }: { alert: Alert }): ReactNode {
  const query = useData(LeadsQuery, { id: alert.id });
  const leads = query.data?.alert?.leads;
  const hasLeads = leads && !leads.absence;
  return (
    <Panel
      title="Broker leads"
      controls={hasLeads && <ExportButtons data="leads" what="leads" query={{ alert: alert.id }} />}
    >
      <Loaded from={query}>
        {() => (hasLeads ? <LeadsTable alert={alert} leads={leads} /> : <p>{leads?.absence}</p>)}
      </Loaded>
    </Panel>
  );
}
