'use client';

import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { useClient, useMutation } from 'urql';
import { follow } from '@/api/follow';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { Failure } from '@/ui/failure';
import { countOf, formatCount, formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Progress } from '@/ui/progress';
import { useUrlText } from '@/ui/url-state';
import { AlertsPanel } from './alerts-panel';
import { DetectorPanel } from './detector-panel';
import { RecurrencePanel } from './recurrence-panel';
import { DetectorFields, ScanFields, scanTitle, type Detector, type Scan } from './scan-fields';
import { ThresholdsPanel } from './thresholds-panel';

const ScanQuery = graphql(
  `
    query Scan($id: ID!) {
      scan(id: $id) {
        ...ScanFields
        detector {
          ...DetectorFields
        }
      }
    }
  `,
  [ScanFields, DetectorFields],
);

const ScanUpdated = graphql(
  `
    subscription ScanUpdated($id: ID!) {
      scanUpdated(id: $id) {
        ...ScanFields
      }
    }
  `,
  [ScanFields],
);

const CancelScan = graphql(`
  mutation CancelScan($id: ID!) {
    cancelScan(id: $id) {
      id
    }
  }
`);

export function ScanPage(): ReactNode {
  const query = useData(ScanQuery, { id: useUrlText('id') });
  return (
    <Loaded from={query}>
      {({ scan }) =>
        scan ? <ScanView key={scan.id} loaded={scan} detector={scan.detector} /> : <NotFound what="scan" />
      }
    </Loaded>
  );
}

function useLiveScan(loaded: Scan): { scan: Scan; error?: string } {
  const client = useClient();
  const [scan, setScan] = useState(loaded);
  const [error, setError] = useState<string>();
  const [id, ended] = [scan.id, hasEnded(scan)];
  useEffect(() => {
    if (ended) return;
    return follow(
      client,
      ScanUpdated,
      { id },
      { onError: setError, onData: ({ scanUpdated }) => setScan(scanUpdated) },
    );
  }, [client, id, ended]);
  return { scan, error };
}

function ScanView({ loaded, detector }: { loaded: Scan; detector: Detector }): ReactNode {
  const { scan, error } = useLiveScan(loaded);
  const [cancelling, cancel] = useMutation(CancelScan);
  const { id, days, scannedDays, from, to } = scan;
  const viewer = useViewer();
  const failed = scan.stocks.filter(({ status }) => status === 'failed');
  return (
    <>
      <PageHeader
        title={scanTitle(scan)}
        parent={<Link href={routes.scans}>← Scans</Link>}
        badges={
          <>
            <StatusBadge status={scan.status} />
            <Caveats simulated={scan.simulated} />
          </>
        }
        summary={[
          `${formatCount(scannedDays)} of ${countOf(days, 'stock-day')}`,
          [from && `from ${from}`, to && `up to ${to}`].filter(Boolean).join(' '),
          `a budget of ${scan.alertsPerDay} a stock-day`,
          `launched ${formatMoment(scan.createdAt)} by ${scan.author.name}`,
        ]
          .filter(Boolean)
          .join(' · ')}
        actions={
          !hasEnded(scan) &&
          viewer.mayChange(scan.author.id) && (
            <button onClick={() => confirm('Cancel this scan? Alerts found so far are kept.') && void cancel({ id })}>
              Cancel scan
            </button>
          )
        }
      />
      <Failure error={cancelling.error} />
      <Failure title="Live updates stopped" error={error} />
      {failed.length > 0 && (
        <Notice tone="danger" title={`${countOf(failed.length, 'stock')} failed`}>
          {failed.map(({ symbol, error }) => `${symbol}: ${error}`).join('\n')}
        </Notice>
      )}
      {!hasEnded(scan) && <Progress label="Scan" share={scannedDays / days} />}
      <AlertsPanel scan={scan} />
      {hasEnded(scan) && scan.keptAlerts > 0 && <RecurrencePanel scan={scan} />}
      <ThresholdsPanel scan={scan} />
      <DetectorPanel detector={detector} />
    </>
  );
}
