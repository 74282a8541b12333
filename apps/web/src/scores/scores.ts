import { graphql, type ResultOf } from '@/api/graphql';

export const ScoresFields = graphql(`
  fragment ScoresFields on Scores {
    precision
    recall
    f1
  }
`);

export const ScoreGroupFields = graphql(
  `
    fragment ScoreGroupFields on ScoreGroup {
      group
      stocks
      model
      horizon
      runsCutShort
      simulated
      test {
        ...ScoresFields
      }
      baselines {
        momentum {
          ...ScoresFields
        }
        majority {
          ...ScoresFields
        }
      }
    }
  `,
  [ScoresFields],
);

export type ScoreGroup = ResultOf<typeof ScoreGroupFields>;

export const METRICS = ['precision', 'recall', 'f1'] as const;
export type Metric = (typeof METRICS)[number];
export const METRIC_TITLES: Record<Metric, string> = { precision: 'Precision', recall: 'Recall', f1: 'F1' };

export const BASELINES = [
  { name: 'momentum', title: 'Momentum', shape: 'diamond', colour: 'var(--baseline-momentum)' },
  { name: 'majority', title: 'Majority', shape: 'square', colour: 'var(--baseline-majority)' },
] as const;

export const BASELINES_NOTE =
  'The baselines learn nothing and are scored on the same test samples: momentum extends the recent move, and majority always predicts the commonest training class.';

export const CLASSES = ['Down', 'Flat', 'Up'];
