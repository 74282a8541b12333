import { graphql, type ResultOf } from '@/api/graphql';
import { EstimateFields } from '@/report/estimate-fields';
import { CaveatFields } from '@/report/report-query';

const CurveFields = graphql(
  `
    fragment TransparencyFields on TransparencyCurve {
      group
      stocks
      horizon
      simulated
      cutShort
      momentumF1 {
        ...EstimateFields
      }
      steps {
        model
        description
        reference
        f1 {
          ...EstimateFields
        }
        bits {
          ...EstimateFields
        }
      }
      gains {
        model
        reference
        f1 {
          ...EstimateFields
        }
        bits {
          ...EstimateFields
        }
      }
    }
  `,
  [EstimateFields],
);

/** The sentence and its chart come together, so that they never rest on different runs. */
export const CurveAnswerQuery = graphql(
  `
    query TransparencyAnswer($id: ID!, $horizon: Int, $by: Grouping!, $group: String, $stocks: [String!]) {
      experiment(id: $id) {
        report {
          ...CaveatFields
          summary(horizon: $horizon, by: $by, group: $group)
          transparencyCurves(by: $by, horizon: $horizon, stocks: $stocks) {
            ...TransparencyFields
          }
        }
      }
    }
  `,
  [CaveatFields, CurveFields],
);

export const CurveBreakdownQuery = graphql(
  `
    query TransparencyBreakdown($id: ID!, $horizon: Int, $by: Grouping!, $stocks: [String!]) {
      experiment(id: $id) {
        report {
          transparencyCurves(by: $by, horizon: $horizon, stocks: $stocks) {
            ...TransparencyFields
          }
        }
      }
    }
  `,
  [CurveFields],
);

export type Curve = ResultOf<typeof CurveFields>;
export type Step = Curve['steps'][number];
export type Gain = Curve['gains'][number];
