import type { ReactNode } from 'react';
import type { SpoofingRun } from '@/runs/live-runs';
import type { Run } from '@/runs/run-query';
import { Columns } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { ContestPanel } from './contest-panel';
import { DataPanel, PooledStocksPanel } from './data-panels';
import { LossCurves } from './loss-curves';
import { modeColour } from './method-name';
import { PrecisionRecall } from './precision-recall';

const USUAL_INJECTED_LEVELS = 5;

export function SpoofingRunPanels({ run }: { run: Run & SpoofingRun }): ReactNode {
  const { detection, settings, bestStep, simulated } = run;
  const curves = run.encoder !== 'none' && (
    <Panel title="Training curves">
      <LossCurves runs={[run]} keptStep={bestStep ?? undefined} />
    </Panel>
  );
  if (!detection) return curves;
  const injected = settings.injectedLevels as number[] | null;
  const levels = injected ? Math.max(...injected) : Math.min(USUAL_INJECTED_LEVELS, detection.levels);
  return (
    <>
      <Columns>
        <ContestPanel title="Test scores" contest={detection.test} levels={levels} simulated={simulated}>
          Point-wise, with each threshold chosen on validation data.
        </ContestPanel>
        {detection.unseen && (
          <ContestPanel title="Unseen settings" contest={detection.unseen} levels={levels} simulated={simulated}>
            Injector settings outside any that training saw. The model keeps its threshold, while the rules are tuned
            again for these settings.
          </ContestPanel>
        )}
      </Columns>
      <Panel title="Precision and recall">
        <PrecisionRecall
          test={detection.test}
          unseen={detection.unseen}
          colour={modeColour(run.mode)}
          simulated={simulated}
        />
      </Panel>
      <PooledStocksPanel stocks={detection.stocks} simulated={simulated} />
      {curves}
      <DataPanel detection={detection} simulated={simulated} />
    </>
  );
}
