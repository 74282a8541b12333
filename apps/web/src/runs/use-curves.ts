import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import type { LiveRun } from './live-runs';

const CurvesQuery = graphql(`
  query Curves($ids: [ID!]!) {
    runs(ids: $ids) {
      id
      curve {
        trial
        step
        epoch
        trainLoss
        validationLoss
        validationF1
      }
    }
  }
`);

export type Curve = ResultOf<typeof CurvesQuery>['runs'][number]['curve'];

export interface LoadedCurves {
  /** A run is missing until its curve has come. */
  readonly byRun: ReadonlyMap<string, Curve>;
  readonly error: string | undefined;
}

/** Curves are most of an experiment's data, so only those on show are fetched, and again as their runs move on. */
export function useCurves(shown: readonly LiveRun[]): LoadedCurves {
  const revision = shown.map(({ status, step }) => `${status} ${step}`).join();
  const { data, error } = useData(CurvesQuery, { ids: shown.map(({ id }) => id) }, { revision });
  return { byRun: new Map(data?.runs.map(({ id, curve }) => [id, curve])), error };
}
