import type { ReactNode } from 'react';
import { Keyed } from '@/charts/legend';
import { seriesColour } from '@/charts/series-colour';
import { useModelTitle } from '@/models/model-titles';

/** What tells one way of detecting from another. */
export interface Method {
  readonly encoder: string;
  readonly mode: string;
  readonly variant: string | null;
  readonly detector: string;
}

export const modeColour = (mode: string): string => seriesColour(mode === 'proposed' ? 1 : 0);

/** Without a detector, it names the training that the detectors share. */
export function useMethodTitle(): (method: Omit<Method, 'detector'> & Partial<Method>) => string {
  const titleOf = useModelTitle();
  return ({ encoder, mode, variant, detector }) =>
    [titleOf(encoder), encoder !== 'none' && mode, variant, detector && titleOf(detector)].filter(Boolean).join(', ');
}

export function MethodName({ method }: { method: Method }): ReactNode {
  const titleOf = useMethodTitle();
  return (
    <Keyed shape="dot" colour={modeColour(method.mode)}>
      {titleOf(method)}
    </Keyed>
  );
}
