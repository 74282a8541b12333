import Link from 'next/link';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { allPages } from '@/api/all-pages';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { routes } from '@/routes';
import { Caveats } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { countOf, formatCount, formatScore } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { Table, type Column } from '@/ui/table';
import { pushUrlValues, useUrlIndex } from '@/ui/url-state';
import {
  A_LEAD,
  AlertFields,
  DayMarks,
  formatMilliClock,
  formatMilliseconds,
  STANDINGS,
  useAlertFilter,
  VERDICT_CHOICES,
  VerdictBadge,
  type Alert,
  type AlertFilter,
} from './alert-fields';
import type { Scan } from './scan-fields';

const PAGE_SIZE = 20;
const EXPORT_PAGE_SIZE = 1000;

const AlertsQuery = graphql(
  `
    query Alerts($id: ID!, $stock: String, $verdict: Standing, $limit: Int!, $offset: Int!) {
      scan(id: $id) {
        alertCount(stock: $stock, verdict: $verdict)
        alerts(stock: $stock, verdict: $verdict, limit: $limit, offset: $offset) {
          ...AlertFields
        }
      }
    }
  `,
  [AlertFields],
);

const columnsFor = (filter: AlertFilter): Column<Alert>[] => [
  {
    title: 'Rank',
    exported: ({ rank }) => rank,
    cell: ({ id, rank }) => <Link href={routes.alert(id, filter)}>Alert {formatCount(rank)}</Link>,
  },
  { title: 'Score', kind: 'number', exported: ({ score }) => score, cell: ({ score }) => formatScore(score) },
  {
    title: 'Stock',
    exported: ({ stock }) => stock,
    cell: ({ stock, simulated }) => (
      <>
        {stock} <Caveats simulated={simulated} />
      </>
    ),
  },
  {
    title: 'Day',
    exported: ({ date, onTrainingDay, onThresholdDay }) => ({
      Day: date,
      'Training day': onTrainingDay,
      'Threshold day': onThresholdDay,
    }),
    cell: (alert) => (
      <>
        {alert.date} <DayMarks alert={alert} />
      </>
    ),
  },
  { title: 'Start', exported: ({ start }) => start, cell: ({ start, zone }) => formatMilliClock(start, zone) },
  {
    title: 'Length',
    kind: 'number',
    exported: ({ seconds }) => ({ 'Length (s)': seconds }),
    cell: ({ seconds }) => formatMilliseconds(1000 * seconds),
  },
  { title: 'Events', kind: 'number', cell: ({ events }) => formatCount(events) },
  { title: 'Verdict', cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
];

function NoAlerts({ scan }: { scan: Scan }): ReactNode {
  if (scan.keptAlerts > 0)
    return <EmptyState title="No alerts here">Choose another stock, verdict or page.</EmptyState>;
  if (!hasEnded(scan)) return <EmptyState title="No alerts yet">They appear as each day is scanned.</EmptyState>;
  return (
    <EmptyState title="No alerts">
      {scan.scannedDays > 0 ? 'No event scored above the threshold. A larger budget lowers it.' : 'No day was scanned.'}
    </EmptyState>
  );
}

export function AlertsPanel({ scan }: { scan: Scan }): ReactNode {
  const { id, stocks, omittedAlerts } = scan;
  const filter = useAlertFilter();
  const [page, setPage] = useUrlIndex('page');
  const offset = page * PAGE_SIZE;
  const query = useData(AlertsQuery, { id, ...filter, limit: PAGE_SIZE, offset }, { revision: scan.keptAlerts });
  const client = useClient();
  const allAlerts = (): Promise<Alert[]> =>
    allPages(client, AlertsQuery, { id, ...filter, limit: EXPORT_PAGE_SIZE }, (all) => all.scan?.alerts ?? []);
  const controls = (
    <>
      {stocks.length > 1 && (
        <select
          aria-label="Stock"
          value={filter.stock ?? ''}
          onChange={({ target }) => pushUrlValues({ stock: target.value || null, page: null })}
        >
          <option value="">All stocks</option>
          {stocks.map(({ symbol }) => (
            <option key={symbol}>{symbol}</option>
          ))}
        </select>
      )}
      <Segmented
        label="Verdict"
        choices={VERDICT_CHOICES}
        titleOf={(choice) => (choice === 'all' ? 'All' : STANDINGS[choice].title)}
        value={filter.verdict ?? 'all'}
        onChange={(verdict) => pushUrlValues({ verdict, page: null })}
      />
      <ExportButtons data="alerts" what="alerts" query={{ scan: id, ...filter }} />
    </>
  );
  return (
    <Panel title="Alerts" controls={scan.keptAlerts > 0 && controls}>
      <p>{A_LEAD}</p>
      <Loaded from={query}>
        {({ scan: listed }) => {
          const { alerts = [], alertCount = 0 } = listed ?? {};
          const end = offset + alerts.length;
          const position = `${formatCount(offset + 1)}–${formatCount(end)} of ${countOf(alertCount, 'alert')}`;
          return (
            <>
              {alerts.length === 0 ? (
                <NoAlerts scan={scan} />
              ) : (
                <Table
                  label="Alerts"
                  columns={columnsFor(filter)}
                  items={alerts}
                  allItems={allAlerts}
                  simulated={(alert) => alert.simulated || scan.simulated}
                  keyOf={(alert) => alert.id}
                />
              )}
              <Pager
                noun="alerts"
                page={page}
                position={alerts.length > 0 ? position : undefined}
                hasNext={end < alertCount}
                onChange={setPage}
              />
            </>
          );
        }}
      </Loaded>
      {omittedAlerts > 0 && (
        <Notice tone="warning">
          A stock-day keeps its {scan.maxAlertsKeptPerDay} highest alerts, which left out {formatCount(omittedAlerts)}.
          A day so far over the budget may simply be unlike the validation days.
        </Notice>
      )}
      {scan.keptAlerts > 0 && (
        <Note>
          Times are on each stock’s clock. The detector learned a training day as normal, so it may miss what happened
          then. A threshold day helped to set the threshold, so it has about the budget’s alerts whatever happened.
        </Note>
      )}
    </Panel>
  );
}
