import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { HeadlineFields } from '@/detection/detection-fields';
import { ScoresFields } from '@/scores/scores';
import type { LiveRun } from './live-runs';

const RunScoresQuery = graphql(
  `
    query RunScores($ids: [ID!]!) {
      runs(ids: $ids) {
        id
        test {
          ...ScoresFields
        }
        detection {
          ...HeadlineFields
        }
        baselines {
          momentum {
            ...ScoresFields
          }
          majority {
            ...ScoresFields
          }
        }
      }
    }
  `,
  [ScoresFields, HeadlineFields],
);

export type Scored<Run> = Run & Partial<ResultOf<typeof RunScoresQuery>['runs'][number]>;

/** An experiment may have thousands of runs, so only the scores of those on show are fetched. */
export function useScoredRuns<Run extends LiveRun>(shown: readonly Run[]): { runs: Scored<Run>[]; error?: string } {
  const ids = shown.flatMap(({ id, status }) => (status === 'finished' ? id : []));
  const { data, error } = useData(RunScoresQuery, { ids });
  const scores = new Map(data?.runs.map((run) => [run.id, run]));
  return { runs: shown.map((run) => ({ ...run, ...scores.get(run.id) })), error };
}
