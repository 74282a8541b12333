import type { ReactNode } from 'react';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Curves, CurvesLegend } from './curves';
import { trainsHere, type PriceRun } from './live-runs';
import type { Run } from './run-query';
import { RunScores } from './run-scores';
import { SplitPanel } from './split-panel';
import { hasGridSearch } from './traces';
import { TrialsPanel } from './trials-panel';
import { useCurves } from './use-curves';

export function PriceRunPanels({ run, live }: { run: Run; live: PriceRun }): ReactNode {
  return (
    <>
      <RunScores run={run} model={live.model} />
      {trainsHere(live) && <TrainingPanel run={run} live={live} />}
      <TrialsPanel run={run} />
      {run.split && <SplitPanel split={run.split} />}
    </>
  );
}

function TrainingPanel({ run, live }: { run: Run; live: PriceRun }): ReactNode {
  const runs = [live];
  const gridSearch = hasGridSearch(run.settings);
  const curves = useCurves(runs);
  const keptEpoch = curves.byRun.get(live.id)?.find(({ step }) => step === run.bestStep)?.epoch;
  return (
    <Panel title="Training curves" controls={<CurvesLegend runs={runs} withTraining />}>
      <Curves
        runs={runs}
        curves={curves}
        gridSearch={gridSearch}
        everyTrial
        withTraining
        heightPx={260}
        kept={keptEpoch}
      />
      {(keptEpoch !== undefined || gridSearch) && (
        <Note>
          {keptEpoch !== undefined && 'The dotted line marks the weights that were kept and scored. '}
          {gridSearch &&
            `The ${live.chosenTrial === null ? 'latest' : 'chosen'} trial is in colour, and the others’ validations are grey.`}
        </Note>
      )}
    </Panel>
  );
}
