import { graphql, type ResultOf } from '@/api/graphql';

/** A score never appears without the rules and the unseen settings. */
export const HeadlineFields = graphql(`
  fragment HeadlineFields on Detection {
    test {
      model {
        aucPr
      }
      rules {
        shortGaps {
          aucPr
        }
        quickCancels {
          aucPr
        }
      }
    }
    unseen {
      model {
        aucPr
      }
    }
  }
`);

const DetectionScoresFields = graphql(`
  fragment DetectionScoresFields on DetectionScores {
    prevalence
    aucPr
    auroc
    f4
    precision
    recall
  }
`);

const EvaluationFields = graphql(
  `
    fragment EvaluationFields on Evaluation {
      events
      prevalence
      aucPr
      auroc
      f4
      precision
      recall
      deepLevels {
        ...DetectionScoresFields
      }
      episodeRecall
      falseAlarmsPerHour
      lookAlikesFlagged
      precisionByRecall
    }
  `,
  [DetectionScoresFields],
);

const ContestFields = graphql(
  `
    fragment ContestFields on Contest {
      model {
        ...EvaluationFields
      }
      rules {
        shortGaps {
          ...EvaluationFields
        }
        quickCancels {
          ...EvaluationFields
        }
      }
      oracleAucPr
      episodes
      hiddenEpisodes
    }
  `,
  [EvaluationFields],
);

const InjectedPartFields = graphql(`
  fragment InjectedPartFields on InjectedPart {
    events
    copies
    episodes
    prevalence
    firstDay
    lastDay
  }
`);

export const DetectionFields = graphql(
  `
    fragment DetectionFields on Detection {
      feed
      levels
      missingFeatures
      threshold
      validation {
        aucPr
      }
      test {
        ...ContestFields
      }
      unseen {
        ...ContestFields
      }
      stocks {
        symbol
        splitBy
        test {
          ...DetectionScoresFields
        }
        parts {
          train {
            ...InjectedPartFields
          }
          validation {
            ...InjectedPartFields
          }
          test {
            ...InjectedPartFields
          }
        }
      }
    }
  `,
  [ContestFields, DetectionScoresFields, InjectedPartFields],
);

export type Detection = ResultOf<typeof DetectionFields>;
export type Contest = ResultOf<typeof ContestFields>;
export type Evaluation = ResultOf<typeof EvaluationFields>;

export const SCORE_TITLES = { aucPr: 'AUC-PR', auroc: 'AUROC', f4: 'F4', precision: 'Precision', recall: 'Recall' };
export const SCORES = Object.keys(SCORE_TITLES) as (keyof typeof SCORE_TITLES)[];
