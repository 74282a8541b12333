'use client';

import Link from 'next/link';
import { Fragment, useEffect, useMemo, useState, type ReactNode } from 'react';
import { hasEnded, type Status } from '@/api/status';
import { useData } from '@/api/use-data';
import { useMethodTitle } from '@/detection/method-name';
import { SpoofingRunPanels } from '@/detection/spoofing-run';
import { useModelTitle } from '@/models/model-titles';
import { ApplyForm } from '@/predictions/apply-form';
import { RunOrigin } from '@/predictions/run-origin';
import { routes } from '@/routes';
import { Caveats, StatusBadge } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { countOf } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { SettingsFacts } from '@/ui/settings-facts';
import { useUrlText } from '@/ui/url-state';
import { isPriceRun, isSpoofingRun, useLiveRuns } from './live-runs';
import { PriceRunPanels } from './price-run';
import { RunActions } from './run-actions';
import { RunDownloads } from './run-downloads';
import { RunQuery, type Run } from './run-query';
import { RunRecord } from './run-record';

export function RunPage(): ReactNode {
  const id = useUrlText('id');
  const [liveStatus, setLiveStatus] = useState<Status>();
  const query = useData(RunQuery, { id }, { revision: liveStatus });
  return (
    <Loaded from={query}>
      {({ run }) => (run ? <RunView key={run.id} run={run} onStale={setLiveStatus} /> : <NotFound what="run" />)}
    </Loaded>
  );
}

function RunView({ run, onStale }: { run: Run; onStale: (status: Status) => void }): ReactNode {
  const titleOf = useModelTitle();
  const methodTitleOf = useMethodTitle();
  const [isApplying, setApplying] = useState(false);
  const loaded = useMemo(() => [run], [run]);
  const { runs, error } = useLiveRuns(run.experimentId, loaded);
  const [live] = runs;
  useEffect(() => {
    if (live.status !== run.status) onStale(live.status);
  }, [live.status, run.status, onStale]);
  const trained = isSpoofingRun(live) ? methodTitleOf(live) : titleOf(live.model ?? '');

  return (
    <>
      <PageHeader
        parent={<Link href={routes.experiment(run.experimentId)}>← Experiment</Link>}
        title={`${trained} on ${run.stocks.length > 1 ? `${run.stocks.length} pooled stocks` : run.stock}`}
        badges={
          <>
            <StatusBadge status={live.status} /> <Caveats {...live} />
          </>
        }
        summary={
          <>
            {run.stocks.map((symbol, index) => (
              <Fragment key={symbol}>
                {index > 0 && ', '}
                <Link href={routes.stock(symbol)}>{symbol}</Link>
              </Fragment>
            ))}
            {run.sector && ` (${run.sector})`} ·{' '}
            {isPriceRun(live)
              ? `${countOf(live.horizon, run.settings.label === 'shipped' ? 'event' : 'tick')} ahead`
              : `${String(run.settings.injection)} injection`}{' '}
            · seed {run.seed}
          </>
        }
        actions={<RunActions run={run} isActive={!hasEnded(live)} isApplying={isApplying} onApplying={setApplying} />}
      />
      {isApplying && <ApplyForm runId={run.id} />}
      <RunOrigin run={run} />
      {error && (
        <Notice tone="danger" title="Live updates stopped">
          {error}
        </Notice>
      )}
      {live.error && (
        <Notice tone="danger" title="This run failed">
          {live.error}
        </Notice>
      )}
      {live.cutShort && (
        <Notice tone="warning">
          The time limit ended this run’s training. It is scored from its best checkpoint, and may not repeat exactly.
        </Notice>
      )}
      {live.status === 'running' && <Progress label="Training" share={live.progress} />}
      {isPriceRun(live) && <PriceRunPanels run={run} live={live} />}
      {isSpoofingRun(live) && <SpoofingRunPanels run={run} live={live} />}
      <RunDownloads run={run} />
      <RunRecord run={run} />
      <Panel title="Settings">
        <SettingsFacts
          settings={Object.fromEntries(Object.entries(run.settings).filter(([, value]) => value !== null))}
        />
      </Panel>
    </>
  );
}
