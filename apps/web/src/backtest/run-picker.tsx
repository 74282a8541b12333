import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { useModelTitle } from '@/models/model-titles';
import { Select } from '@/ui/select';
import { pushUrlValues } from '@/ui/url-state';
import { TradableRunsQuery, type TradedRun } from './backtest-query';

/** Goes to another run of the experiment under the same settings, but for a threshold, which is one model's own. */
export function RunPicker({ run }: { run: TradedRun }): ReactNode {
  const titleOf = useModelTitle();
  const finished = useData(TradableRunsQuery, { experimentId: run.experiment.id }).data?.searchRuns.runs ?? [];
  const runs = finished.some(({ id }) => id === run.id) ? finished : [run, ...finished];
  const titles = new Map(
    runs.map(({ id, stock, model, horizon, seed }) => [
      id,
      `${stock}, ${titleOf(model ?? '')}, k = ${horizon}, seed ${seed}`,
    ]),
  );
  return (
    <Select
      label="Run"
      choices={[...titles.keys()]}
      titleOf={(id) => titles.get(id)!}
      value={run.id}
      onChange={(id) => pushUrlValues({ run: id, experiment: null, threshold: null })}
    />
  );
}
