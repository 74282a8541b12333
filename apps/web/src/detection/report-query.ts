import { graphql, type ResultOf } from '@/api/graphql';
import { SharedReportFields } from '@/report/report-query';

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

export const DetectionReportQuery = graphql(
  `
    query DetectionReport($id: ID!, $by: Grouping!, $table: String, $withTable: Boolean!, $published: Boolean!) {
      experiment(id: $id) {
        report {
          ...SharedReportFields
          summary
          detections(by: $by) {
            group
            stocks
            label
            settings
            test {
              ...OutcomeFields
            }
            unseen {
              ...OutcomeFields
            }
          }
          curves: detections(by: all) {
            label
            settings
            validationAucPr
            test {
              ...MeanCurvesFields
            }
            unseen {
              ...MeanCurvesFields
            }
          }
          figures {
            id
            title
            note
            paperFigure
            labelColumns
            columns {
              group
              title
            }
            rows {
              text
              interval
              value
              low
              high
            }
          }
        }
      }
    }
  `,
  [SharedReportFields, OutcomeFields, MeanCurvesFields],
);

export type DetectionReport = NonNullable<ResultOf<typeof DetectionReportQuery>['experiment']>['report'];
export type MeanDetection = DetectionReport['detections'][number];
export type Outcome = ResultOf<typeof OutcomeFields>;
export type MeanCurves = ResultOf<typeof MeanCurvesFields>;
export type Figure = DetectionReport['figures'][number];
