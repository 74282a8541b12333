import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';

/**
 * Scores at different horizons answer different questions, so a page shows one at a time. It is undefined for a spec
 * that applies a model, which has only that model's.
 */
export function useHorizon(spec: Record<string, unknown>): [number | undefined, ReactNode] {
  const horizons = (spec.horizons as number[] | undefined) ?? [];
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
