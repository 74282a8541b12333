'use client';

import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql, type ResultOf } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { DetectionPanels } from '@/detection/detection-panels';
import { LossCurvesPanel } from '@/detection/loss-curves';
import { CurvesPanel } from '@/experiments/curves-panel';
import { describeRunCounts, RunCountsFields } from '@/experiments/run-counts';
import { PRICE_COLUMNS, RunsPanel, SPOOFING_COLUMNS } from '@/experiments/runs-panel';
import { ReportPanels } from '@/report/report-panels';
import { isPriceRun, isSpoofingRun, LiveRunFields, trainsHere, useLiveRuns } from '@/runs/live-runs';
import { hasGridSearch } from '@/runs/traces';
import { Caveats, StatusBadge } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { SettingsFacts } from '@/ui/settings-facts';
import { useUrlText } from '@/ui/url-state';

const SharedQuery = graphql(
  `
    query SharedExperiment($id: ID!) {
      experiment(id: $id) {
        id
        name
        createdAt
        spec
        simulated
        runs {
          ...LiveRunFields
        }
      }
    }
  `,
  [LiveRunFields],
);

const StateQuery = graphql(
  `
    query SharedState($id: ID!) {
      experiment(id: $id) {
        status
        runCounts {
          ...RunCountsFields
        }
      }
    }
  `,
  [RunCountsFields],
);

type Experiment = NonNullable<ResultOf<typeof SharedQuery>['experiment']>;

/** What a share link opens. */
export function SharedPage(): ReactNode {
  // Not `useData`, which tells no codes.
  const [{ data, error, fetching }, refetch] = useQuery({ query: SharedQuery, variables: { id: useUrlText('id') } });
  const codes = error?.graphQLErrors.map(({ extensions }) => extensions.code) ?? [];
  if (codes.includes('UNAUTHENTICATED') || codes.includes('FORBIDDEN')) {
    return (
      <EmptyState title="This link does not work">
        It is incomplete or was revoked, or its experiment was deleted. Ask whoever sent it for another.
      </EmptyState>
    );
  }
  return (
    <Loaded from={{ data, error: error && errorMessage(error), fetching, refetch: () => refetch() }}>
      {({ experiment }) => experiment && <Results experiment={experiment} />}
    </Loaded>
  );
}

function Results({ experiment }: { experiment: Experiment }): ReactNode {
  const { id, name, createdAt, spec, simulated } = experiment;
  const { runs, error } = useLiveRuns(id, experiment.runs);
  const state = useData(StateQuery, { id }, { revision: runs.map((run) => run.status).join() }).data?.experiment;
  const [price, spoofing] = [runs.filter(isPriceRun), runs.filter(isSpoofingRun)];
  const trained = price.filter(trainsHere);
  return (
    <>
      <PageHeader
        title={name}
        badges={
          <>
            {state && <StatusBadge status={state.status} />}
            <Caveats simulated={simulated} cutShort={runs.some((run) => run.cutShort)} />
          </>
        }
        summary={[state && describeRunCounts(state.runCounts), `launched ${formatMoment(createdAt)}`]
          .filter(Boolean)
          .join(' · ')}
      />
      {'appliedRun' in spec && <Notice tone="neutral">This applies a trained model, with nothing fitted again.</Notice>}
      {error && !runs.every(hasEnded) && (
        <Notice tone="danger" title="Live updates stopped">
          {error}
        </Notice>
      )}
      {price.length > 0 && (
        <>
          <ReportPanels experimentId={id} runs={price} paperPreset={spec.preset === 'paper'} />
          {trained.length > 0 && <CurvesPanel runs={trained} gridSearch={hasGridSearch(spec)} />}
          <RunsPanel runs={price} columns={PRICE_COLUMNS} />
        </>
      )}
      {spoofing.length > 0 && (
        <>
          <DetectionPanels experimentId={id} runs={spoofing} />
          <LossCurvesPanel runs={spoofing} />
          <RunsPanel runs={spoofing} columns={SPOOFING_COLUMNS} />
        </>
      )}
      <Panel title="Spec">
        <SettingsFacts settings={spec} />
      </Panel>
    </>
  );
}
