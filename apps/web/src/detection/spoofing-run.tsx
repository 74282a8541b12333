import type { ReactNode } from 'react';
import type { SpoofingRun } from '@/runs/live-runs';
import type { Run } from '@/runs/run-query';
import { Columns } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { ContestPanel } from './contest-panel';
import { DataPanel, PooledStocksPanel } from './data-panels';
import { LossCurvesPanel } from './loss-curves';
import { modeColour } from './method-name';
import { PrecisionRecall } from './precision-recall';

const USUAL_INJECTED_LEVELS = 5;

export function SpoofingRunPanels({ run, live }: { run: Run; live: SpoofingRun }): ReactNode {
  const { detection, settings, bestStep } = run;
  const curves = <LossCurvesPanel runs={[live]} keptStep={bestStep ?? undefined} />;
  if (!detection) return curves;
  const injected = settings.injectedLevels as number[] | null;
  const levels = injected ? Math.max(...injected) : Math.min(USUAL_INJECTED_LEVELS, detection.levels);
  return (
    <>
      <Columns>
        <ContestPanel title="Test scores" contest={detection.test} levels={levels}>
          Point-wise, with each threshold chosen on validation data.
        </ContestPanel>
        {detection.unseen && (
          <ContestPanel title="Unseen settings" contest={detection.unseen} levels={levels}>
            Injector settings outside any that training saw. The model keeps its threshold, while the rules are tuned
            again for these settings.
          </ContestPanel>
        )}
      </Columns>
      {!detection.unseen && (
        <Notice tone="warning">
          There is no score on unseen injector settings, since the feed showed none of those episodes.
        </Notice>
      )}
      <Panel title="Precision and recall">
        <PrecisionRecall test={detection.test} unseen={detection.unseen} colour={modeColour(live.mode)} />
      </Panel>
      <PooledStocksPanel stocks={detection.stocks} />
      {curves}
      <DataPanel detection={detection} />
    </>
  );
}
