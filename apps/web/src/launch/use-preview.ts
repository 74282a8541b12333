import { useEffect, useMemo } from 'react';
import { useQuery } from 'urql';
import { RETRY_MS } from '@/api/connection';
import { errorMessage, isOutage } from '@/api/errors';
import { graphql, type ResultOf } from '@/api/graphql';
import { useDebounced } from '@/ui/use-paced';
import type { Spec } from './studies';

const REST_MS = 350;

const PreviewQuery = graphql(`
  query Preview($spec: ExperimentSpec!) {
    previewExperiment(spec: $spec) {
      stocks
      runs
      trainings
      notes
      feeds {
        stock
        feed
        levels
        missingFeatures
      }
      estimatedSeconds
      estimateIsMeasured
      classBalance {
        stock
        horizon
        classCounts
      }
    }
  }
`);

export type Preview = ResultOf<typeof PreviewQuery>['previewExperiment'];

export interface LivePreview {
  readonly preview?: Preview;
  readonly refusal?: string;
  /** Whether the answer is for an earlier state of the form. */
  readonly stale: boolean;
}

/** Asks what a spec would do, once the form has rested. There is no spec while the form has a fault. */
export function usePreview(spec: Spec | undefined): LivePreview {
  const typed = JSON.stringify(spec ?? null);
  const rested = useDebounced(typed, REST_MS);
  const asked = useMemo(() => JSON.parse(rested) as Spec, [rested]);
  const [{ data, error, fetching }, askAgain] = useQuery({
    query: PreviewQuery,
    variables: { spec: asked },
    pause: !asked,
  });
  const isUnanswered = Boolean(asked) && !fetching && error !== undefined && isOutage(error);
  useEffect(() => {
    if (!isUnanswered) return;
    const timer = setInterval(() => askAgain(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isUnanswered, askAgain]);

  if (!spec) return { stale: false };
  if (isUnanswered) return { stale: true };
  const stale = fetching || typed !== rested;
  return error ? { refusal: errorMessage(error), stale } : { preview: data?.previewExperiment, stale };
}
