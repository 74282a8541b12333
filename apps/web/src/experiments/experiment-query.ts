import { graphql, type ResultOf } from '@/api/graphql';
import { RunCountsFields } from './run-counts';

export const StateFields = graphql(
  `
    fragment StateFields on Experiment {
      status
      progress
      runCounts {
        ...RunCountsFields
      }
    }
  `,
  [RunCountsFields],
);

/** What a page needs to name an experiment, its stocks and its outside models. */
export const OutlineFields = graphql(`
  fragment OutlineFields on Experiment {
    id
    name
    author @skip(if: $isGuest) {
      id
      name
    }
    launchedStocks {
      symbol
      sector
      simulated
    }
    externalModels {
      name
      model
    }
  }
`);

/** It reads no run, so it is as quick for thousands as for one. */
export const ExperimentQuery = graphql(
  `
    query Experiment($id: ID!, $isGuest: Boolean! = false) {
      experiment(id: $id) {
        ...OutlineFields
        ...StateFields
        study
        createdAt
        spec
        simulated
      }
    }
  `,
  [OutlineFields, StateFields],
);

export type State = ResultOf<typeof StateFields>;
export type Experiment = NonNullable<ResultOf<typeof ExperimentQuery>['experiment']>;
