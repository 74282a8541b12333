import { graphql, type ResultOf } from '@/api/graphql';
import { EstimateFields } from '@/report/estimate-fields';

const EffectFields = graphql(
  `
    fragment EffectFields on MaskingEffect {
      rank
      name
      brokers
      appearances
      share
      rise {
        ...EstimateFields
      }
      bitsPerAppearance
      pValue
      qValue
      flagged
      trulyInformed
      x
      y
    }
  `,
  [EstimateFields],
);

export const AttributionFields = graphql(`
  fragment AttributionFields on Attribution {
    id
    experimentId
    experimentName
    author {
      id
      name
    }
    createdAt
    status
    progress
    error
    model
    horizon
    stocks
    runs
    simulated
    cutShort
    grouping
  }
`);

export const AttributionQuery = graphql(
  `
    query Attribution($id: ID!) {
      attribution(id: $id) {
        ...AttributionFields
        result {
          summary
          notes
          mapShares
          brokerCount
          firmCount
          groups {
            ...EffectFields
          }
          groupDifferences {
            group
            reference
            rise {
              ...EstimateFields
            }
            bitsPerAppearance {
              ...EstimateFields
            }
          }
          firms {
            ...EffectFields
          }
          brokers {
            ...EffectFields
          }
        }
      }
    }
  `,
  [AttributionFields, EffectFields, EstimateFields],
);

export const GroupingsQuery = graphql(`
  query Groupings {
    brokerGroupings {
      name
      groups {
        name
        members
        brokers
      }
    }
  }
`);

export type Effect = ResultOf<typeof EffectFields>;
export type Attribution = ResultOf<typeof AttributionFields>;
export type Result = NonNullable<NonNullable<ResultOf<typeof AttributionQuery>['attribution']>['result']>;
export type GroupDifference = Result['groupDifferences'][number];
export type Grouping = ResultOf<typeof GroupingsQuery>['brokerGroupings'][number];
