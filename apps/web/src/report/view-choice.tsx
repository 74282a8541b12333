import type { ReactNode } from 'react';
import { useHorizon } from '@/experiments/horizon-choice';
import type { PriceRun } from '@/runs/live-runs';
import { GROUPING_TITLES, GROUPINGS, type Grouping } from '@/scores/groupings';
import { METRIC_TITLES, type Metric } from '@/scores/scores';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';

const METRIC_CHOICES: Metric[] = ['f1', 'precision', 'recall'];

export interface View {
  readonly horizon: number;
  readonly by: Grouping;
  readonly metric: Metric;
}

/** Which of a report's figures are shown. Every panel shares the choice, and has controls for it. */
export function useView(runs: readonly PriceRun[]): [View, ReactNode] {
  const [by, setBy] = useUrlChoice('by', GROUPINGS);
  const [metric, setMetric] = useUrlChoice('metric', METRIC_CHOICES);
  const [horizon, horizonControl] = useHorizon(runs);
  const controls = (
    <>
      {horizonControl}
      <Segmented
        label="Grouping"
        choices={GROUPINGS}
        titleOf={(choice) => GROUPING_TITLES[choice]}
        value={by}
        onChange={setBy}
      />
      <Segmented
        label="Metric"
        choices={METRIC_CHOICES}
        titleOf={(choice) => METRIC_TITLES[choice]}
        value={metric}
        onChange={setMetric}
      />
    </>
  );
  return [{ horizon, by, metric }, controls];
}
