import { graphql, type ResultOf } from '@/api/graphql';
import { RunCountsFields } from '@/experiments/run-counts';

const MetricsFields = graphql(`
  fragment MetricsFields on Metrics {
    f1
    precision
    recall
    aucPr
    unseenAucPr
    auroc
    f4
  }
`);

const SeriesScoresFields = graphql(
  `
    fragment SeriesScoresFields on SeriesScores {
      seriesId
      horizon
      stock
      stocks
      sector
      runs
      runId
      runsCutShort
      simulated
      mixes
      f1
      precision
      recall
      aucPr
      unseenAucPr
      auroc
      f4
      seedSd {
        ...MetricsFields
      }
      momentum {
        f1
        precision
        recall
      }
      majority {
        f1
        precision
        recall
      }
      shortGaps {
        ...MetricsFields
      }
      quickCancels {
        ...MetricsFields
      }
      bySeed {
        seed
        runId
        f1
        precision
        recall
        aucPr
        unseenAucPr
        auroc
        f4
      }
    }
  `,
  [MetricsFields],
);

export const ComparisonQuery = graphql(
  `
    query Comparison($filter: RunFilter!, $study: String, $without: [ID!]!) {
      comparison(filter: $filter, study: $study, without: $without) {
        studies
        study
        runCounts {
          ...RunCountsFields
        }
        experiments {
          id
          name
        }
        series {
          id
          name
          compared
          settings
          filter
          experimentIds
          stocks
          horizons
          seeds
          runs
        }
        differingSettings
        sampleDifferences {
          subject
          stocks
          text
        }
        coverage {
          horizon
          shared
          leftOut
        }
        byStock {
          ...SeriesScoresFields
        }
        bySector {
          ...SeriesScoresFields
        }
        overall {
          ...SeriesScoresFields
        }
      }
    }
  `,
  [RunCountsFields, SeriesScoresFields],
);

export type Comparison = ResultOf<typeof ComparisonQuery>['comparison'];
export type Scores = ResultOf<typeof SeriesScoresFields>;
export type Metric = keyof ResultOf<typeof MetricsFields>;
