import { graphql, type ResultOf } from '@/api/graphql';
import { EstimateFields } from './estimate-fields';

const EstimatesFields = graphql(
  `
    fragment EstimatesFields on Estimates {
      precision {
        ...EstimateFields
      }
      recall {
        ...EstimateFields
      }
      f1 {
        ...EstimateFields
      }
    }
  `,
  [EstimateFields],
);

const ScoreFields = graphql(
  `
    fragment ScoreFields on ScoreEstimates {
      group
      stocks
      horizon
      predictor
      simulated
      cutShort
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
      model
      reference
      difference {
        ...EstimatesFields
      }
      bitsGained {
        ...EstimateFields
      }
    }
  `,
  [EstimatesFields, EstimateFields],
);

/** What stands beside the answer of any study. */
export const CaveatFields = graphql(`
  fragment CaveatFields on Report {
    cutShort
    notes {
      title
      text
      isWarning
    }
  }
`);

/** The sentence and its chart come together, so that they never rest on different runs. */
export const PriceAnswerQuery = graphql(
  `
    query PriceAnswer(
      $id: ID!
      $horizon: Int
      $metric: MacroScore!
      $by: Grouping!
      $group: String
      $stocks: [String!]
    ) {
      experiment(id: $id) {
        report {
          ...CaveatFields
          summary(horizon: $horizon, metric: $metric, by: $by, group: $group)
          scores(by: $by, horizon: $horizon, stocks: $stocks) {
            ...ScoreFields
          }
          contrasts(by: $by, horizon: $horizon, stocks: $stocks) {
            ...ContrastFields
          }
        }
      }
    }
  `,
  [CaveatFields, ScoreFields, ContrastFields],
);

export const PriceBreakdownQuery = graphql(
  `
    query PriceBreakdown($id: ID!, $horizon: Int, $by: Grouping!, $stocks: [String!]) {
      experiment(id: $id) {
        report {
          scores(by: $by, horizon: $horizon, stocks: $stocks) {
            ...ScoreFields
          }
          contrasts(by: $by, horizon: $horizon, stocks: $stocks) {
            ...ContrastFields
          }
        }
      }
    }
  `,
  [ScoreFields, ContrastFields],
);

export const TableFields = graphql(`
  fragment TableFields on Table {
    id
    title
    note
    published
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
`);

export const TablesQuery = graphql(
  `
    query ReportTables($id: ID!, $table: String, $withTable: Boolean!, $published: Boolean!) {
      experiment(id: $id) {
        report {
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
            ...TableFields
          }
        }
      }
    }
  `,
  [TableFields],
);

export type Score = ResultOf<typeof ScoreFields>;
export type Contrast = ResultOf<typeof ContrastFields>;
export type Caveats = ResultOf<typeof CaveatFields>;
export type ReportTable = ResultOf<typeof TableFields>;
export type TableEntry = NonNullable<ResultOf<typeof TablesQuery>['experiment']>['report']['contents'][number];
