import { graphql, type ResultOf } from '@/api/graphql';
import type { Estimate } from '@/ui/format';

const ScoresFields = graphql(`
  fragment ScoresFields on Scores {
    precision
    recall
    f1
  }
`);

export const ScoreGroupFields = graphql(
  `
    fragment ScoreGroupFields on ScoreGroup {
      model
      horizon
      runsCutShort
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

/** For the middle of a sentence. */
export const metricNoun = (metric: Metric): string => (metric === 'f1' ? METRIC_TITLES.f1 : metric);

type Estimates = Record<Metric, Estimate>;

/** One model's test scores on a group of stocks, beside the baselines. */
export interface ComparedScore {
  readonly group: string | null;
  readonly stocks: readonly string[];
  readonly model: string;
  readonly simulated: boolean;
  readonly cutShort: boolean;
  readonly test: Estimates;
  readonly baselines: Record<'momentum' | 'majority', Estimates>;
  /** Over momentum. */
  readonly gain: Estimates;
}

export const BASELINES = [
  { name: 'momentum', title: 'Momentum', shape: 'diamond', colour: 'var(--baseline-momentum)', line: 'dashed' },
  { name: 'majority', title: 'Majority', shape: 'square', colour: 'var(--baseline-majority)', line: 'dotted' },
] as const;

export const BASELINES_NOTE =
  'The baselines learn nothing and are scored on the same test samples: momentum extends the recent move, and majority always predicts the commonest training class.';

export const CLASSES = ['Down', 'Flat', 'Up'];
