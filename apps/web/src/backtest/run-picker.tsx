import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { useModelTitle } from '@/models/model-titles';
import { pushUrlValues } from '@/ui/url-state';
import { TradableRunsQuery, type TradedRun } from './backtest-query';

/** Goes to another run of the experiment under the same settings, but for a threshold, which is one model's own. */
export function RunPicker({ run }: { run: TradedRun }): ReactNode {
  const titleOf = useModelTitle();
  const finished = useData(TradableRunsQuery, { experimentId: run.experiment.id }).data?.searchRuns.runs ?? [];
  const runs = finished.some(({ id }) => id === run.id) ? finished : [run, ...finished];
  if (runs.length === 1) return null;
  return (
    <select
      aria-label="Run"
      value={run.id}
      onChange={({ target }) => pushUrlValues({ run: target.value, experiment: null, threshold: null })}
    >
      {runs.map(({ id, stock, model, horizon, seed }) => (
        <option key={id} value={id}>
          {`${stock}, ${titleOf(model ?? '')}, k = ${horizon}, seed ${seed}`}
        </option>
      ))}
    </select>
  );
}
