'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { allPages } from '@/api/all-pages';
import { graphql, type ResultOf } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { formatCount, formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { useUrlIndex } from '@/ui/url-state';
import { A_LEAD } from './alert-fields';
import { scanTitle } from './scan-fields';

const PAGE_SIZE = 20;

const ScansQuery = graphql(`
  query Scans($limit: Int!, $offset: Int!) {
    scans(limit: $limit, offset: $offset) {
      id
      createdAt
      status
      simulated
      days
      scannedDays
      keptAlerts
      unreviewed: alertCount(verdict: unreviewed)
      confirmed: alertCount(verdict: confirmed)
      stocks {
        symbol
      }
      detector {
        title
      }
    }
  }
`);

const COLUMNS: Column<ResultOf<typeof ScansQuery>['scans'][number]>[] = [
  {
    title: 'Scan',
    kind: 'wraps',
    exported: ({ id, stocks, createdAt }) => ({
      Scan: id,
      Stocks: stocks.map(({ symbol }) => symbol).join(' '),
      Launched: createdAt,
    }),
    cell: (scan) => (
      <>
        <Link href={routes.scan(scan.id)}>{scanTitle(scan)}</Link> <Caveats simulated={scan.simulated} />
        <br />
        <small>{formatMoment(scan.createdAt)}</small>
      </>
    ),
  },
  {
    title: 'Status',
    exported: ({ status, days, scannedDays }) => ({ Status: status, 'Stock-days': days, Scanned: scannedDays }),
    cell: ({ status, days, scannedDays }) => (
      <>
        <StatusBadge status={status} />
        <br />
        <small>
          {formatCount(scannedDays)} of {formatCount(days)} stock-days
        </small>
      </>
    ),
  },
  { title: 'Detector', cell: ({ detector }) => detector.title },
  { title: 'Alerts', kind: 'number', cell: ({ keptAlerts }) => formatCount(keptAlerts) },
  { title: 'Unreviewed', kind: 'number', cell: ({ unreviewed }) => formatCount(unreviewed) },
  { title: 'Confirmed', kind: 'number', cell: ({ confirmed }) => formatCount(confirmed) },
];

export function ScansPage(): ReactNode {
  const [page, setPage] = useUrlIndex('page');
  const client = useClient();
  const query = useData(
    ScansQuery,
    // One more than a page shows whether there is a next.
    { limit: PAGE_SIZE + 1, offset: page * PAGE_SIZE },
    { pollWhile: ({ scans }) => !scans.every(hasEnded) },
  );
  const newScan = useViewer().mayWork && (
    <Link className="button primary" href={routes.newScan()}>
      New scan
    </Link>
  );
  return (
    <>
      <PageHeader title="Scans" summary={A_LEAD} actions={Boolean(query.data?.scans.length) && newScan} />
      <Loaded from={query}>
        {({ scans }) =>
          scans.length === 0 && page === 0 ? (
            <EmptyState title="No scans yet" actions={newScan}>
              A scan applies a trained spoofing detector to your books, with nothing injected, and ranks what it finds.
            </EmptyState>
          ) : (
            <Panel>
              <Table
                label="Scans"
                columns={COLUMNS}
                items={scans.slice(0, PAGE_SIZE)}
                allItems={() => allPages(client, ScansQuery, { limit: PAGE_SIZE }, (all) => all.scans)}
                simulated={({ simulated }) => simulated}
                keyOf={({ id }) => id}
              />
              <Pager noun="scans" page={page} hasNext={scans.length > PAGE_SIZE} onChange={setPage} />
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}
