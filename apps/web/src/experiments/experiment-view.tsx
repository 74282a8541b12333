import { useMemo, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { DetectionPanels } from '@/detection/detection-panels';
import { ExternalModels } from '@/models/model-look';
import { PricePanels } from '@/report/price-panels';
import { TablesPanel } from '@/report/tables-panel';
import { useReportSource } from '@/report/use-report';
import { ExperimentRuns } from '@/run-table/run-table';
import { RunLink } from '@/runs/run-link';
import { useViewer } from '@/session/viewer';
import { TransparencyPanels } from '@/transparency/transparency-panels';
import { Caveats, StatusBadge } from '@/ui/badge';
import { countOf, formatMoment } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { SettingsFacts } from '@/ui/settings-facts';
import { QueueWarnings } from '@/workers/queue-warnings';
import { ScopeBreadcrumb } from './breadcrumb';
import { CurvesPanel } from './curves-panel';
import type { Experiment, State } from './experiment-query';
import { useLiveState } from './live-state';
import { describeRunCounts } from './run-counts';
import { useScope, type Scope } from './scope';

const NotableRunsQuery = graphql(`
  query NotableRuns($id: ID!) {
    failed: searchRuns(filter: { experimentIds: [$id], statuses: [failed] }, limit: 1) {
      runs {
        id
        stock
        error
      }
    }
    running: searchRuns(filter: { experimentIds: [$id], statuses: [running] }, limit: 1) {
      runs {
        stock
      }
    }
  }
`);

interface Props {
  experiment: Experiment;
  /** These three hold what is not for guests. */
  actions?: (state: State, scope: Scope) => ReactNode;
  labels?: ReactNode;
  panels?: (state: State) => ReactNode;
}

/** An experiment as people and guests both see it: its answer first. */
export function ExperimentView({ experiment, actions, labels, panels }: Props): ReactNode {
  const { id, name, study, author, createdAt, spec, simulated, launchedStocks, externalModels } = experiment;
  const isGuest = useViewer().role === 'guest';
  const { state = experiment, revision, error } = useLiveState(id, experiment);
  const { status, progress, runCounts } = state;
  const counts = JSON.stringify(runCounts);
  const notable = useData(NotableRunsQuery, { id }, { revision: counts }).data;
  const failure = runCounts.failed > 0 ? notable?.failed.runs.at(0) : undefined;
  const scope = useScope(launchedStocks);
  const source = useReportSource(experiment, state);
  const externals = useMemo(() => externalModels.map(({ model }) => model), [externalModels]);
  const runsRevision = `${revision} ${JSON.stringify(experiment.runCounts)} ${externals.join()}`;
  const runs = <ExperimentRuns experimentId={id} study={study} stocks={scope.symbols} revision={runsRevision} />;

  return (
    <ExternalModels value={externals}>
      <PageHeader
        title={name}
        badges={
          <>
            <StatusBadge status={status} />
            <Caveats simulated={simulated} />
          </>
        }
        summary={[
          describeRunCounts(runCounts),
          typeof spec.label === 'string' && `${spec.label} label`,
          typeof spec.injection === 'string' && `${spec.injection} injection`,
          spec.preset === 'paper' && 'paper preset',
          `launched ${formatMoment(createdAt)}${author ? ` by ${author.name}` : ''}`,
        ]
          .filter(Boolean)
          .join(' · ')}
        actions={actions?.(state, scope)}
      />
      {labels}
      {typeof spec.appliedRun === 'string' && (
        <Notice
          tone="neutral"
          action={!isGuest && <RunLink id={spec.appliedRun}>Open the run that trained it</RunLink>}
        >
          This applies a trained model, with nothing fitted again.
        </Notice>
      )}
      {error && !hasEnded(state) && (
        <Notice tone="danger" title="Live updates stopped">
          {error}
        </Notice>
      )}
      {failure && (
        <Notice
          tone="danger"
          title={`${countOf(runCounts.failed, 'run')} failed`}
          action={
            <RunLink id={failure.id}>
              Open {runCounts.failed > 1 ? 'the first' : 'it'}, on {failure.stock}
            </RunLink>
          }
        >
          {failure.error}
        </Notice>
      )}
      {runCounts.queued > 0 && !isGuest && <QueueWarnings />}
      {!hasEnded(state) && <Progress label="Experiment" share={progress} />}
      {(runCounts.finished > 0 || scope.by !== 'all') && <ScopeBreadcrumb scope={scope} stocks={launchedStocks} />}
      {study === 'spoofing' ? (
        <DetectionPanels source={source} scope={scope} />
      ) : spec.transparency ? (
        <TransparencyPanels source={source} scope={scope} />
      ) : (
        <PricePanels source={source} scope={scope} />
      )}
      {scope.by === 'stock' && runs}
      <TablesPanel source={source} />
      {!spec.appliedRun && (
        <CurvesPanel
          experiment={experiment}
          scope={scope}
          training={notable?.running.runs.at(0)?.stock}
          revision={runsRevision}
        />
      )}
      {scope.by !== 'stock' && runs}
      {panels?.(state)}
      <Panel title="Spec">
        <SettingsFacts settings={spec} />
      </Panel>
    </ExternalModels>
  );
}
