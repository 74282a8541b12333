'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { Caveats } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { countOf, formatCount, formatScore } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { useUrlText } from '@/ui/url-state';
import { A_LEAD, DayMarks, formatMilliClock, formatMilliseconds, useAlertFilter, VerdictBadge } from './alert-fields';
import { AlertQuery, type OpenedAlert } from './alert-query';
import { EvidencePanel } from './evidence-panel';
import { LeadsPanel } from './leads-panel';
import { OrdersPanel } from './orders-panel';
import { scanTitle } from './scan-fields';
import { VerdictPanel } from './verdict-panel';

export function AlertPage(): ReactNode {
  const query = useData(AlertQuery, { id: useUrlText('id'), ...useAlertFilter() });
  return (
    <Loaded from={query}>
      {({ alert }) =>
        alert ? <AlertView key={alert.id} alert={alert} onJudged={query.refetch} /> : <NotFound what="alert" />
      }
    </Loaded>
  );
}

function AlertView({ alert, onJudged }: { alert: OpenedAlert; onJudged: () => void }): ReactNode {
  const filter = useAlertFilter();
  const { scan, zone } = alert;
  const step = (title: string, to: { id: string } | null): ReactNode =>
    to ? (
      <Link className="button" href={routes.alert(to.id, filter)}>
        {title}
      </Link>
    ) : (
      <button disabled>{title}</button>
    );
  return (
    <>
      <PageHeader
        title={`Alert ${formatCount(alert.rank)} of ${formatCount(scan.keptAlerts)}: ${alert.stock}`}
        parent={<Link href={routes.scan(scan.id, filter)}>← {scanTitle(scan)}</Link>}
        badges={
          <>
            <VerdictBadge verdict={alert.verdict} />
            <Caveats simulated={alert.simulated} />
            <DayMarks alert={alert} />
          </>
        }
        summary={[
          `${alert.date} at ${formatMilliClock(alert.start, zone)} (${zone})`,
          `${countOf(alert.events, 'event')} in ${formatMilliseconds(1000 * alert.seconds)}`,
          `score ${formatScore(alert.score)}, threshold ${formatScore(alert.threshold)}`,
        ].join(' · ')}
        actions={
          <>
            <Link
              className="button"
              href={routes.explorer({ symbol: alert.stock, date: alert.date, time: alert.start, scan: scan.id })}
            >
              Open in the explorer
            </Link>
            {step('Previous alert', alert.previous)}
            {step('Next alert', alert.next)}
          </>
        }
      />
      <Notice tone="neutral">
        {A_LEAD}
        {scan.simulated && !alert.simulated && ' Its scan used simulated data.'}
      </Notice>
      <EvidencePanel alert={alert} />
      <VerdictPanel alert={alert} onJudged={onJudged} />
      <LeadsPanel alert={alert} />
      <OrdersPanel alert={alert} />
    </>
  );
}
