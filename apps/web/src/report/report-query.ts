import { graphql, type ResultOf } from '@/api/graphql';

// Written out, since each fragment counts towards the server's limit on depth.
const EstimatesFields = graphql(`
  fragment EstimatesFields on Estimates {
    precision {
      value
      low
      high
    }
    recall {
      value
      low
      high
    }
    f1 {
      value
      low
      high
    }
  }
`);

const ScoreFields = graphql(
  `
    fragment ScoreFields on ScoreEstimates {
      group
      stocks
      horizon
      predictor
      test {
        ...EstimatesFields
      }
    }
  `,
  [EstimatesFields],
);

const ContrastFields = graphql(
  `
    fragment ContrastFields on Contrast {
      group
      stocks
      horizon
      model
      reference
      difference {
        ...EstimatesFields
      }
    }
  `,
  [EstimatesFields],
);

/** What the report of any study has. A query that uses it declares its three variables. */
export const SharedReportFields = graphql(`
  fragment SharedReportFields on Report {
    simulated
    departures
    notes {
      text
      isWarning
    }
    contents: tables {
      id
      title
      horizon
      paperTable
      paperFigure
    }
    shown: tables(table: $table, published: $published) @include(if: $withTable) {
      id
      title
      note
      published
      labelColumns
      columns {
        group
        title
      }
      rows {
        text
        interval
      }
    }
  }
`);

/** One query for all that the page shows of a report, so that its panels never rest on different runs. */
export const ReportQuery = graphql(
  `
    query Report($id: ID!, $table: String, $withTable: Boolean!, $published: Boolean!) {
      experiment(id: $id) {
        report {
          ...SharedReportFields
          stockScores: scores(by: stock) {
            ...ScoreFields
          }
          sectorScores: scores(by: sector) {
            ...ScoreFields
          }
          allScores: scores(by: all) {
            ...ScoreFields
          }
          stockContrasts: contrasts(by: stock) {
            ...ContrastFields
          }
          sectorContrasts: contrasts(by: sector) {
            ...ContrastFields
          }
          allContrasts: contrasts(by: all) {
            ...ContrastFields
          }
        }
      }
    }
  `,
  [SharedReportFields, ScoreFields, ContrastFields],
);

export type Report = NonNullable<ResultOf<typeof ReportQuery>['experiment']>['report'];
export type Contrast = ResultOf<typeof ContrastFields>;
export type SharedReport = ResultOf<typeof SharedReportFields>;
export type TableEntry = SharedReport['contents'][number];
export type ReportTable = NonNullable<SharedReport['shown']>[number];
