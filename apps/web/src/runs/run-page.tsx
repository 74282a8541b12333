'use client';

import { Fragment, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { useMethodTitle } from '@/detection/method-name';
import { SpoofingRunPanels } from '@/detection/spoofing-run';
import { RunBreadcrumb } from '@/experiments/breadcrumb';
import { useLiveState } from '@/experiments/live-state';
import { ExternalModels } from '@/models/model-look';
import { useModelTitle } from '@/models/model-titles';
import { ApplyForm } from '@/predictions/apply-form';
import { RunOrigin } from '@/predictions/run-origin';
import { Warnings } from '@/report/report-notes';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { Failure } from '@/ui/failure';
import { countOf } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { SettingsFacts } from '@/ui/settings-facts';
import { useUrlText } from '@/ui/url-state';
import { isPriceRun, isSpoofingRun } from './live-runs';
import { PriceRunPanels } from './price-run';
import { RunActions } from './run-actions';
import { RunDownloads } from './run-downloads';
import { StockLink } from './run-link';
import { RunQuery, type Run } from './run-query';
import { RunRecord } from './run-record';

const CUT_SHORT = {
  title: 'Cut short',
  text: 'The time limit ended this run’s training. It is scored from its best checkpoint, and may not repeat exactly.',
};

export function RunPage(): ReactNode {
  return <LoadedRun id={useUrlText('id')} />;
}

export function LoadedRun({ id }: { id: string }): ReactNode {
  const [revision, setRevision] = useState('null');
  const query = useData(RunQuery, { id, isGuest: useViewer().role === 'guest' }, { revision });
  return (
    <Loaded from={query}>
      {({ run }) =>
        run ? (
          <RunView key={run.id} run={run} onStale={setRevision} onRetried={query.refetch} />
        ) : (
          <NotFound what="run" />
        )
      }
    </Loaded>
  );
}

interface Props {
  run: Run;
  onStale: (revision: string) => void;
  onRetried: () => void;
}

function RunView({ run, onStale, onRetried }: Props): ReactNode {
  const { experiment, status, stocks, settings } = run;
  const isGuest = useViewer().role === 'guest';
  const titleOf = useModelTitle();
  const methodTitleOf = useMethodTitle();
  const [isApplying, setApplying] = useState(false);
  const { revision, error } = useLiveState(
    experiment.id,
    useMemo(() => ({ status }), [status]),
  );
  useEffect(() => onStale(revision), [revision, onStale]);
  const trained = isSpoofingRun(run) ? methodTitleOf(run) : titleOf(run.model ?? '');

  return (
    <ExternalModels value={experiment.externalModels.map(({ model }) => model)}>
      <PageHeader
        parent={
          <RunBreadcrumb
            experiment={experiment}
            symbols={stocks}
            horizon={run.horizon}
            title={`${trained}, seed ${run.seed}`}
          />
        }
        title={`${trained} on ${stocks.length > 1 ? `${stocks.length} pooled stocks` : run.stock}`}
        badges={
          <>
            <StatusBadge status={status} /> <Caveats {...run} />
          </>
        }
        summary={
          <>
            {stocks.map((symbol, index) => (
              <Fragment key={symbol}>
                {index > 0 && ', '}
                <StockLink symbol={symbol} />
              </Fragment>
            ))}
            {run.sector && ` (${run.sector})`} ·{' '}
            {isPriceRun(run)
              ? `${countOf(run.horizon, settings.label === 'shipped' ? 'event' : 'tick')} ahead`
              : `${String(settings.injection)} injection`}{' '}
            · seed {run.seed}
          </>
        }
        actions={
          !isGuest && <RunActions run={run} isApplying={isApplying} onApplying={setApplying} onRetried={onRetried} />
        }
      />
      {isApplying && <ApplyForm runId={run.id} />}
      <RunOrigin run={run} />
      <Failure title="Live updates stopped" error={error} />
      <Failure title="This run failed" error={run.error} />
      <Warnings warnings={[...run.warnings, ...(run.cutShort ? [CUT_SHORT] : [])]} />
      {status === 'running' && <Progress label="Training" share={run.progress} />}
      {isPriceRun(run) && <PriceRunPanels run={run} />}
      {isSpoofingRun(run) && <SpoofingRunPanels run={run} />}
      {!isGuest && <RunDownloads run={run} />}
      <RunRecord run={run} />
      <Panel title="Settings">
        <SettingsFacts settings={Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null))} />
      </Panel>
    </ExternalModels>
  );
}
