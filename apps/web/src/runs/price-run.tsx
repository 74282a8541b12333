import type { ReactNode } from 'react';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Curves } from './curves';
import { trainsHere, type PriceRun } from './live-runs';
import type { Run } from './run-query';
import { RunScores } from './run-scores';
import { SplitPanel } from './split-panel';
import { hasGridSearch } from './traces';
import { TrialsPanel } from './trials-panel';
import { useCurves } from './use-curves';

export function PriceRunPanels({ run }: { run: Run & PriceRun }): ReactNode {
  return (
    <>
      <RunScores run={run} />
      {trainsHere(run) && <TrainingPanel run={run} />}
      <TrialsPanel run={run} />
      {run.split && <SplitPanel split={run.split} simulated={run.simulated} />}
    </>
  );
}

function TrainingPanel({ run }: { run: Run & PriceRun }): ReactNode {
  const runs = [run];
  const gridSearch = hasGridSearch(run.settings);
  const curves = useCurves(runs);
  const keptEpoch = curves.byRun.get(run.id)?.find(({ step }) => step === run.bestStep)?.epoch;
  return (
    <Panel title="Training curves">
      <Curves runs={runs} curves={curves} gridSearch={gridSearch} everyTrial withTraining kept={keptEpoch} />
      {(keptEpoch !== undefined || gridSearch) && (
        <Note>
          {keptEpoch !== undefined && 'The dotted line marks the weights that were kept and scored. '}
          {gridSearch &&
            `The ${run.chosenTrial === null ? 'latest' : 'chosen'} trial is in colour, and the others’ validations are grey.`}
        </Note>
      )}
    </Panel>
  );
}
