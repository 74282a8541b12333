import { graphql, type ResultOf } from '@/api/graphql';
import { CaveatFields, TableFields } from '@/report/report-query';

const OutcomeFields = graphql(`
  fragment OutcomeFields on Outcome {
    model {
      aucPr {
        value
        low
        high
      }
    }
    rules {
      shortGaps {
        aucPr {
          value
        }
      }
      quickCancels {
        aucPr {
          value
        }
      }
    }
    gain {
      value
      low
      high
    }
  }
`);

const MeanCurveFields = graphql(`
  fragment MeanCurveFields on Performance {
    aucPr {
      value
    }
    prevalence
    precisionByRecall
  }
`);

const MeanCurvesFields = graphql(
  `
    fragment MeanCurvesFields on Outcome {
      model {
        ...MeanCurveFields
      }
      rules {
        shortGaps {
          ...MeanCurveFields
        }
        quickCancels {
          ...MeanCurveFields
        }
      }
    }
  `,
  [MeanCurveFields],
);

const MeanDetectionFields = graphql(
  `
    fragment MeanDetectionFields on MeanDetection {
      group
      stocks
      label
      settings
      chosen
      simulated
      cutShort
      test {
        ...OutcomeFields
      }
      unseen {
        ...OutcomeFields
      }
    }
  `,
  [OutcomeFields],
);

export const DetectionAnswerQuery = graphql(
  `
    query DetectionAnswer($id: ID!, $by: Grouping!, $group: String, $stocks: [String!]) {
      experiment(id: $id) {
        report {
          ...CaveatFields
          simulated
          summary(by: $by, group: $group)
          detections(by: $by, stocks: $stocks) {
            ...MeanDetectionFields
          }
          figures {
            ...TableFields
          }
        }
      }
    }
  `,
  [CaveatFields, MeanDetectionFields, TableFields],
);

export const VariantQuery = graphql(
  `
    query DetectionVariant($id: ID!, $label: String!, $by: Grouping!, $scopeBy: Grouping!, $stocks: [String!]) {
      experiment(id: $id) {
        report {
          detections(by: $by, label: $label, stocks: $stocks) {
            ...MeanDetectionFields
          }
          curves: detections(by: $scopeBy, label: $label, stocks: $stocks) {
            settings
            simulated
            test {
              ...MeanCurvesFields
            }
            unseen {
              ...MeanCurvesFields
            }
          }
        }
      }
    }
  `,
  [MeanDetectionFields, MeanCurvesFields],
);

export type MeanDetection = ResultOf<typeof MeanDetectionFields>;
export type Outcome = ResultOf<typeof OutcomeFields>;
export type MeanCurves = ResultOf<typeof MeanCurvesFields>;
