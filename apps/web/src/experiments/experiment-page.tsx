'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { DiscussionPanel } from '@/annotations/discussion-panel';
import { ExperimentLabels } from '@/annotations/experiment-labels';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { AttributionsPanel } from '@/attribution/attributions-panel';
import { OwnModelsPanel } from '@/predictions/own-models-panel';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { NotFound } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { useUrlText } from '@/ui/url-state';
import { ExperimentActions } from './experiment-actions';
import { ExperimentQuery, type Experiment } from './experiment-query';
import { ExperimentView } from './experiment-view';

export function ExperimentPage(): ReactNode {
  const query = useData(ExperimentQuery, { id: useUrlText('id') });
  return (
    <Loaded from={query}>
      {({ experiment }) =>
        experiment ? (
          <PersonsView key={experiment.id} experiment={experiment} onChange={query.refetch} />
        ) : (
          <NotFound what="experiment" />
        )
      }
    </Loaded>
  );
}

interface Props {
  experiment: Experiment;
  /** Called once it has been renamed, or runs have been added, removed or retried. */
  onChange: () => void;
}

function PersonsView({ experiment, onChange }: Props): ReactNode {
  const { id, study, author, externalModels } = experiment;
  const mayChange = useViewer().mayChange(author?.id);
  return (
    <ExperimentView
      experiment={experiment}
      labels={<ExperimentLabels experimentId={id} onRenamed={onChange} />}
      actions={(state, { symbols }) => (
        <>
          {state.runCounts.finished > 0 && (
            <Link className="button" href={routes.compare({ experimentIds: [id], stocks: symbols })}>
              Compare
            </Link>
          )}
          {study === 'price' && state.runCounts.finished > 0 && (
            <Link className="button" href={routes.experimentBacktest(id)}>
              Backtest
            </Link>
          )}
          {mayChange && (
            <ExperimentActions
              id={id}
              isActive={!hasEnded(state)}
              failedRuns={state.runCounts.failed}
              onRetried={onChange}
            />
          )}
        </>
      )}
      panels={({ runCounts }) => (
        <>
          {study === 'price' && <AttributionsPanel experiment={experiment} finishedRuns={runCounts.finished} />}
          {study === 'price' && (
            <OwnModelsPanel
              experimentId={id}
              mayChange={mayChange}
              models={externalModels}
              hasFinishedRuns={runCounts.finished > 0}
              onChange={onChange}
            />
          )}
          <DiscussionPanel experimentId={id} />
        </>
      )}
    />
  );
}
