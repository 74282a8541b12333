'use client';

import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { ExportButtons } from '@/exports/export-buttons';
import { useModelLook } from '@/models/model-look';
import { useModelTitle } from '@/models/model-titles';
import { Warnings } from '@/report/report-notes';
import reportStyles from '@/report/report.module.css';
import { routes } from '@/routes';
import { Caveats } from '@/ui/badge';
import { NotFound } from '@/ui/empty-state';
import { Columns } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { useUrlText } from '@/ui/url-state';
import {
  BacktestQuery,
  TradableRunsQuery,
  TradedRunQuery,
  type Backtest,
  type TradedRun,
  type Trader,
} from './backtest-query';
import { EquityChart } from './equity-chart';
import { DaysPanel, ThresholdsPanel, TotalsPanel } from './result-panels';
import { RunPicker } from './run-picker';
import { readSettings, textsIn, type SettingTexts } from './settings';
import { SettingsForm } from './settings-form';

/** The server itself waits some seconds before it says that it is not ready. */
const ASK_AGAIN_MS = 200;

export function BacktestPage(): ReactNode {
  const [runId, experimentId] = [useUrlText('run'), useUrlText('experiment')];
  return experimentId && !runId ? <FirstRun experimentId={experimentId} /> : <ChosenRun id={runId} />;
}

function FirstRun({ experimentId }: { experimentId: string }): ReactNode {
  const query = useData(TradableRunsQuery, { experimentId, limit: 1 });
  return (
    <Loaded from={query}>
      {({ searchRuns: { runs } }) => (runs[0] ? <ChosenRun id={runs[0].id} /> : <NotFound what="finished run" />)}
    </Loaded>
  );
}

function ChosenRun({ id }: { id: string }): ReactNode {
  const query = useData(TradedRunQuery, { id });
  return (
    <Loaded from={query}>
      {({ run }) => (run ? <RunBacktest key={run.id} run={run} /> : <NotFound what="run" />)}
    </Loaded>
  );
}

function RunBacktest({ run }: { run: TradedRun }): ReactNode {
  const texts = textsIn(useSearchParams());
  const { settings, faults } = readSettings(texts);
  const query = useData(BacktestQuery, { runId: run.id, settings: faults.length > 0 ? {} : settings });
  const { data, fetching, refetch } = query;
  const isPreparing = data?.backtest === null && !query.error;
  useEffect(() => {
    if (!isPreparing || fetching) return;
    const timer = setTimeout(refetch, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [isPreparing, fetching, refetch]);

  const error =
    faults.length > 0 ? faults.map((name) => `${name}: “${texts[name]}” cannot be read.`).join('\n') : query.error;
  const backtest = error ? undefined : data?.backtest;
  const title = useModelTitle()(run.model ?? 'A detector');
  const { colour } = useModelLook()(run.model ?? '');
  const traders: Trader[] = backtest
    ? [
        { ...backtest.model, title, colour, line: 'solid' },
        { ...backtest.momentum, title: 'Momentum rule', colour: 'var(--baseline-momentum)', line: 'dashed' },
      ]
    : [];

  return (
    <>
      <PageHeader
        parent={<Link href={routes.run(run.id)}>← {`${title} on ${run.stock}, seed ${run.seed}`}</Link>}
        title="Does it pay?"
        badges={<Caveats simulated={run.simulated || backtest?.simulated} cutShort={run.cutShort} />}
        summary="A confident prediction buys at the ask, or sells short at the bid. The position is closed after the holding time, unless the prediction then is the same, and always by the end of its day."
        actions={<RunPicker run={run} />}
      />
      {error ? (
        <Notice
          tone="danger"
          title="This backtest could not be made"
          action={<button onClick={refetch}>Try again</button>}
        >
          {error}
        </Notice>
      ) : backtest ? (
        <AnswerPanel backtest={backtest} traders={traders} />
      ) : (
        <Notice tone="neutral">Preparing this run’s predictions. Other settings will not need that again.</Notice>
      )}
      <SettingsForm
        texts={texts}
        defaults={data?.backtest?.defaults}
        errors={errorsByField(error, texts)}
        isBusy={fetching}
      />
      {backtest && (
        <>
          <TotalsPanel backtest={backtest} traders={traders}>
            <ExportButtons data="trades" what="every trade" query={{ run: run.id, ...settings }} />
          </TotalsPanel>
          <DaysPanel backtest={backtest} traders={traders} />
          <ThresholdsPanel backtest={backtest} traders={traders} />
        </>
      )}
    </>
  );
}

/** A refusal has a line for each setting, after its name. */
function errorsByField(error: string | undefined, texts: SettingTexts): Record<string, string> {
  const lines = [...(error ?? '').matchAll(/^(\w+): (.*)$/gm)].filter(([, name]) => name in texts);
  return Object.fromEntries(lines.map(([, name, message]) => [name, message]));
}

function AnswerPanel({ backtest, traders }: { backtest: Backtest; traders: readonly Trader[] }): ReactNode {
  return (
    <Panel title="Answer">
      <p className={reportStyles.summary} aria-live="polite">
        {backtest.summary}
      </p>
      <Columns>
        <EquityChart traders={traders} measure="net" simulated={backtest.simulated} />
        <EquityChart traders={traders} measure="gross" simulated={backtest.simulated} />
      </Columns>
      <Warnings warnings={backtest.notes.filter(({ isWarning }) => isWarning)} />
    </Panel>
  );
}
