'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { DetectionPanels } from '@/detection/detection-panels';
import { LossCurvesPanel } from '@/detection/loss-curves';
import { OwnModelsPanel } from '@/predictions/own-models-panel';
import { ReportPanels } from '@/report/report-panels';
import { routes } from '@/routes';
import { isPriceRun, isSpoofingRun, LiveRunFields, trainsHere, useLiveRuns, type LiveRun } from '@/runs/live-runs';
import { hasGridSearch } from '@/runs/traces';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { countOf, formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { SettingsFacts } from '@/ui/settings-facts';
import { useUrlText } from '@/ui/url-state';
import { QueueWarnings } from '@/workers/queue-warnings';
import { CurvesPanel } from './curves-panel';
import { ExperimentActions } from './experiment-actions';
import { describeRunCounts, RunCountsFields } from './run-counts';
import { PRICE_COLUMNS, RunsPanel, SPOOFING_COLUMNS } from './runs-panel';

const StateFields = graphql(
  `
    fragment StateFields on Experiment {
      status
      runCounts {
        ...RunCountsFields
      }
    }
  `,
  [RunCountsFields],
);

const ExperimentQuery = graphql(
  `
    query Experiment($id: ID!) {
      experiment(id: $id) {
        id
        name
        study
        author {
          id
          name
        }
        createdAt
        spec
        simulated
        externalModels {
          name
          model
        }
        ...StateFields
        runs {
          ...LiveRunFields
        }
      }
    }
  `,
  [StateFields, LiveRunFields],
);

const StateQuery = graphql(
  `
    query ExperimentState($id: ID!) {
      experiment(id: $id) {
        ...StateFields
      }
    }
  `,
  [StateFields],
);

type Experiment = NonNullable<ResultOf<typeof ExperimentQuery>['experiment']>;

export function ExperimentPage(): ReactNode {
  const query = useData(ExperimentQuery, { id: useUrlText('id') });
  return (
    <Loaded from={query}>
      {({ experiment }) =>
        experiment ? (
          <ExperimentView key={experiment.id} experiment={experiment} onChange={query.refetch} />
        ) : (
          <NotFound what="experiment" />
        )
      }
    </Loaded>
  );
}

function ExperimentView({ experiment, onChange }: Omit<PanelsProps, 'runs'>): ReactNode {
  const { id, name, study, author, createdAt, spec, simulated } = experiment;
  const viewer = useViewer();
  const { runs, error } = useLiveRuns(id, experiment.runs);
  const state = useData(StateQuery, { id }, { revision: runs.map((run) => run.status).join() });
  const { status, runCounts } = state.data?.experiment ?? experiment;
  const active = !runs.every(hasEnded);
  const failed = runs.filter((run) => run.status === 'failed');
  const share = runs.reduce((sum, run) => sum + (hasEnded(run) ? 1 : run.progress), 0) / runs.length;
  const Panels = study === 'spoofing' ? SpoofingPanels : PricePanels;
  const label = typeof spec.label === 'string' && `${spec.label} label`;

  return (
    <>
      <PageHeader
        title={name}
        badges={
          <>
            <StatusBadge status={status} />
            <Caveats simulated={simulated} cutShort={runs.some((run) => run.cutShort)} />
          </>
        }
        summary={[
          describeRunCounts(runCounts),
          label,
          typeof spec.injection === 'string' && `${spec.injection} injection`,
          spec.preset === 'paper' && 'paper preset',
          `launched ${formatMoment(createdAt)} by ${author.name}`,
        ]
          .filter(Boolean)
          .join(' · ')}
        actions={
          viewer.mayChange(author.id) && (
            <ExperimentActions id={id} isActive={active} failedRuns={failed.length} onRetried={onChange} />
          )
        }
      />
      {typeof spec.appliedRun === 'string' && (
        <Notice tone="neutral" action={<Link href={routes.run(spec.appliedRun)}>Open the run that trained it</Link>}>
          This applies a trained model, with nothing fitted again.
        </Notice>
      )}
      {error && (
        <Notice tone="danger" title="Live updates stopped">
          {error}
        </Notice>
      )}
      {failed.length > 0 && (
        <Notice
          tone="danger"
          title={`${countOf(failed.length, 'run')} failed`}
          action={
            <Link href={routes.run(failed[0].id)}>
              Open {failed.length > 1 ? 'the first' : 'it'}, on {failed[0].stock}
            </Link>
          }
        >
          {failed[0].error}
        </Notice>
      )}
      {runs.some((run) => run.status === 'queued') && <QueueWarnings />}
      {active && <Progress label="Experiment" share={share} />}
      <Panels experiment={experiment} runs={runs} onChange={onChange} />
      <Panel title="Spec">
        <SettingsFacts settings={spec} />
      </Panel>
    </>
  );
}

interface PanelsProps {
  experiment: Experiment;
  runs: readonly LiveRun[];
  /** Called once runs have been added, removed or retried. */
  onChange: () => void;
}

function PricePanels({
  experiment: { id, author, spec, externalModels },
  runs: all,
  onChange,
}: PanelsProps): ReactNode {
  const runs = all.filter(isPriceRun);
  const trained = runs.filter(trainsHere);
  return (
    <>
      <ReportPanels experimentId={id} runs={runs} paperPreset={spec.preset === 'paper'} />
      {trained.length > 0 && <CurvesPanel runs={trained} gridSearch={hasGridSearch(spec)} />}
      <RunsPanel runs={runs} columns={PRICE_COLUMNS} />
      <OwnModelsPanel
        experimentId={id}
        authorId={author.id}
        models={externalModels}
        hasFinishedRuns={runs.some(({ status }) => status === 'finished')}
        onChange={onChange}
      />
    </>
  );
}

function SpoofingPanels({ experiment: { id }, runs: all }: PanelsProps): ReactNode {
  const runs = all.filter(isSpoofingRun);
  return (
    <>
      <DetectionPanels experimentId={id} runs={runs} />
      <LossCurvesPanel runs={runs} />
      <RunsPanel runs={runs} columns={SPOOFING_COLUMNS} />
    </>
  );
}
