import type { ReactNode } from 'react';
import type { PriceRun } from '@/runs/live-runs';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';

/** Scores at different horizons answer different questions, so a page shows one at a time. */
export function useHorizon(runs: readonly PriceRun[]): [number, ReactNode] {
  const horizons = [...new Set(runs.map(({ horizon }) => horizon))];
  const [horizon, setHorizon] = useUrlChoice('horizon', horizons);
  return [
    horizon,
    <Segmented
      key="horizon"
      label="Horizon"
      choices={horizons}
      titleOf={(ticks) => `k = ${ticks}`}
      value={horizon}
      onChange={setHorizon}
    />,
  ];
}
