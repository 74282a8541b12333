import type { Client } from 'urql';
import { dataOf } from '@/api/errors';
import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';

const RUNS_PER_REQUEST = 1000;

export const RunRowsQuery = graphql(`
  query RunRows($filter: RunFilter!, $orderBy: [RunOrder!], $limit: Int!, $offset: Int, $isPerson: Boolean!) {
    searchRuns(filter: $filter, orderBy: $orderBy, limit: $limit, offset: $offset) {
      total
      unfinished
      studies
      runs {
        id
        study
        stock
        sector
        model
        horizon
        encoder
        mode
        variant
        detector
        seed
        status
        progress
        error
        simulated
        cutShort
        finishedAt
        trainSeconds
        settings
        scores
        experiment {
          id
          name
          createdAt
          tags @include(if: $isPerson)
          author @include(if: $isPerson) {
            name
          }
        }
      }
    }
  }
`);

/** These need no look at the database, so the table may wait for them. */
export const RunNamesQuery = graphql(`
  query RunNames($experimentId: ID) {
    runChoices(experimentId: $experimentId) {
      settings {
        name
        title
        kind
        studies
      }
      scores {
        name
        title
        scorerTitle
        beside
        studies
      }
    }
  }
`);

export const RunChoicesQuery = graphql(`
  query RunChoices($experimentId: ID, $isPerson: Boolean!) {
    runChoices(experimentId: $experimentId) {
      settingValues
      stocks
      sectors
      tags @include(if: $isPerson)
      authors @include(if: $isPerson) {
        id
        name
      }
    }
  }
`);

const RunIdsQuery = graphql(`
  query RunIds($filter: RunFilter!, $orderBy: [RunOrder!]) {
    searchRuns(filter: $filter, orderBy: $orderBy) {
      ids
    }
  }
`);

type RunSearch = ResultOf<typeof RunRowsQuery>['searchRuns'];
export type RunRow = RunSearch['runs'][number];
export type RunNames = ResultOf<typeof RunNamesQuery>['runChoices'];
export type StoredChoices = ResultOf<typeof RunChoicesQuery>['runChoices'];
export type RunOrder = ReturnType<typeof graphql.scalar<'RunOrder'>>;

export function storedValues(choices: StoredChoices | undefined, setting: string): unknown[] | undefined {
  return choices && ((choices.settingValues[setting] as unknown[] | undefined) ?? []);
}

/** The matches are fixed first, since pages would shift under a long export while runs finish. */
export async function allMatchingRuns(client: Client, asked: VariablesOf<typeof RunRowsQuery>): Promise<RunRow[]> {
  const { filter, orderBy, isPerson } = asked;
  const { ids } = dataOf(await client.query(RunIdsQuery, { filter, orderBy })).searchRuns;
  const byId = new Map<string, RunRow>();
  for (let first = 0; first < ids.length; first += RUNS_PER_REQUEST) {
    const some = { experimentIds: filter.experimentIds, ids: ids.slice(first, first + RUNS_PER_REQUEST) };
    const data = dataOf(await client.query(RunRowsQuery, { filter: some, limit: RUNS_PER_REQUEST, isPerson }));
    for (const run of data.searchRuns.runs) byId.set(run.id, run);
  }
  return ids.flatMap((id) => byId.get(id) ?? []);
}
