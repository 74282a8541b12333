'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useChange } from '@/api/use-change';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { useModelTitle } from '@/models/model-titles';
import { FoldedTexts } from '@/report/report-notes';
import styles from '@/report/report.module.css';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { Failure } from '@/ui/failure';
import { countOf, formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { useUrlText } from '@/ui/url-state';
import { QueueWarnings } from '@/workers/queue-warnings';
import { DifferencesPanel } from './differences-panel';
import { EffectsPanel } from './effects-panel';
import { MapPanel } from './map-panel';
import { AttributionQuery, type Attribution, type Result } from './queries';

const CancelAttribution = graphql(`
  mutation CancelAttribution($id: ID!) {
    cancelAttribution(id: $id) {
      id
    }
  }
`);

const RetryAttribution = graphql(`
  mutation RetryAttribution($id: ID!) {
    retryAttribution(id: $id) {
      id
    }
  }
`);

export function AttributionPage(): ReactNode {
  const query = useData(
    AttributionQuery,
    { id: useUrlText('id') },
    { pollWhile: ({ attribution }) => attribution !== null && !hasEnded(attribution) },
  );
  return (
    <Loaded from={query}>
      {({ attribution }) =>
        attribution ? (
          <>
            <Heading attribution={attribution} onChange={query.refetch} />
            {attribution.result && <Findings attribution={attribution} result={attribution.result} />}
          </>
        ) : (
          <NotFound what="ranking of brokers" />
        )
      }
    </Loaded>
  );
}

function Heading({ attribution, onChange }: { attribution: Attribution; onChange: () => void }): ReactNode {
  const { id, status, model, horizon, runs, stocks, grouping, author, error } = attribution;
  const [change, refusal] = useChange(onChange);
  const mayChange = useViewer().mayChange(author.id);
  const titleOf = useModelTitle();
  const action = hasEnded(attribution) ? (
    status === 'failed' && <button onClick={() => void change(RetryAttribution, { id })}>Retry</button>
  ) : (
    <button onClick={() => confirm('Cancel this ranking?') && void change(CancelAttribution, { id })}>Cancel</button>
  );
  return (
    <>
      <PageHeader
        title="Which brokers matter"
        parent={<Link href={routes.experiment(attribution.experimentId)}>{attribution.experimentName}</Link>}
        badges={
          <>
            <StatusBadge status={status} />
            <Caveats simulated={attribution.simulated} cutShort={attribution.cutShort} />
          </>
        }
        summary={[
          `${titleOf(model)} at k = ${horizon}`,
          `${countOf(runs, 'run')} on ${stocks.length === 1 ? stocks[0] : countOf(stocks.length, 'stock')}`,
          ...(grouping ? [`grouped by ${grouping}`] : []),
          `launched ${formatMoment(attribution.createdAt)} by ${author.name}`,
        ].join(' · ')}
        actions={mayChange && action}
      />
      <Failure error={refusal} />
      <Failure title="The brokers could not be ranked" error={error} />
      {status === 'cancelled' && <Notice tone="neutral">It was cancelled, so there is no ranking.</Notice>}
      {status === 'queued' && <QueueWarnings />}
      {!hasEnded(attribution) && <Progress label="Masking" share={attribution.progress} />}
    </>
  );
}

function Findings({ attribution: { id, simulated }, result }: { attribution: Attribution; result: Result }): ReactNode {
  return (
    <>
      <Panel title="Answer">
        <p className={styles.summary}>{result.summary}</p>
        <FoldedTexts title="How to read it" texts={result.notes} open />
        <ExportButtons data="brokers" what="the ranking" query={{ attribution: id }} />
      </Panel>
      <EffectsPanel kind="Group" effects={result.groups} total={result.groups.length} simulated={simulated} />
      <DifferencesPanel differences={result.groupDifferences} simulated={simulated} />
      <EffectsPanel kind="Firm" effects={result.firms} total={result.firmCount} simulated={simulated} />
      <EffectsPanel kind="Broker" effects={result.brokers} total={result.brokerCount} simulated={simulated} />
      <MapPanel result={result} simulated={simulated} />
    </>
  );
}
