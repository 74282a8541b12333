'use client';

import Link from 'next/link';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { hasEnded, type Status } from '@/api/status';
import { useData } from '@/api/use-data';
import { useModelTitle } from '@/models/model-titles';
import { routes } from '@/routes';
import { Caveats, StatusBadge } from '@/ui/badge';
import { CancelButton } from '@/ui/cancel-button';
import { NotFound } from '@/ui/empty-state';
import { countOf } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { SettingsFacts } from '@/ui/settings-facts';
import { useUrlText } from '@/ui/url-state';
import { Curves, CurvesLegend } from './curves';
import { useLiveRuns } from './live-runs';
import { RunQuery, type Run } from './run-query';
import { RunRecord } from './run-record';
import { RunScores } from './run-scores';
import { SplitPanel } from './split-panel';
import { hasGridSearch } from './traces';
import { TrialsPanel } from './trials-panel';

const CancelRun = graphql(`
  mutation CancelRun($id: ID!) {
    cancelRun(id: $id) {
      id
    }
  }
`);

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
  const [, cancel] = useMutation(CancelRun);
  const loaded = useMemo(() => [run], [run]);
  const { runs, error } = useLiveRuns(run.experimentId, loaded);
  const [live] = runs;
  useEffect(() => {
    if (live.status !== run.status) onStale(live.status);
  }, [live.status, run.status, onStale]);
  const gridSearch = hasGridSearch(run.settings);
  const keptEpoch = live.curve.find(({ step }) => step === run.bestStep)?.epoch;

  return (
    <>
      <PageHeader
        parent={<Link href={routes.experiment(run.experimentId)}>← Experiment</Link>}
        title={`${titleOf(run.model)} on ${run.stock}`}
        badges={
          <>
            <StatusBadge status={live.status} /> <Caveats {...live} />
          </>
        }
        summary={
          <>
            <Link href={routes.stock(run.stock)}>{run.stock}</Link>
            {run.sector && ` (${run.sector})`} · {countOf(run.horizon, 'tick')} ahead · seed {run.seed}
          </>
        }
        actions={!hasEnded(live) && <CancelButton what="run" cancel={() => cancel({ id: run.id })} />}
      />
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
      <RunScores run={run} />
      <Panel title="Training curves" controls={<CurvesLegend runs={runs} withTraining />}>
        <Curves runs={runs} gridSearch={gridSearch} everyTrial withTraining heightPx={260} keptEpoch={keptEpoch} />
        {(keptEpoch !== undefined || gridSearch) && (
          <Note>
            {keptEpoch !== undefined && 'The dotted line marks the weights that were kept and scored. '}
            {gridSearch &&
              `The ${live.chosenTrial === null ? 'latest' : 'chosen'} trial is in colour, and the others’ validations are grey.`}
          </Note>
        )}
      </Panel>
      <TrialsPanel run={run} />
      {run.split && <SplitPanel split={run.split} />}
      <RunRecord run={run} />
      <Panel title="Settings">
        <SettingsFacts settings={run.settings} />
      </Panel>
    </>
  );
}
