import type { ReactNode } from 'react';
import { formatEstimate, formatGain, formatInterval, formatScore } from '@/ui/format';
import { Ranged, type Column } from '@/ui/table';
import { BASELINES, metricNoun, type ComparedScore, type Metric, type ScoreGroup } from './scores';
import styles from './scores.module.css';

type Scored = Pick<ScoreGroup, 'test' | 'baselines'>;
type Estimated = Pick<ComparedScore, 'test' | 'baselines' | 'gain'>;

/** The table columns of one metric: a score never appears without its baselines. */
export function estimateColumns<Item>(
  metric: Metric,
  estimatesOf: (item: Item) => Estimated | undefined,
  withGain: boolean,
): Column<Item>[] {
  const column = (title: string, show: (estimated: Estimated) => ReactNode): Column<Item> => ({
    title,
    group: `Test ${metricNoun(metric)}`,
    kind: 'number',
    cell(item) {
      const estimated = estimatesOf(item);
      return estimated ? show(estimated) : <span className={styles.baseline}>–</span>;
    },
  });
  const gainColumn = column('Gain', ({ gain }) => (
    <Ranged interval={formatInterval(gain[metric], formatGain)}>
      <Gain gain={gain[metric].value ?? 0} />
    </Ranged>
  ));
  return [
    column('Model', ({ test }) => (
      <Ranged interval={formatInterval(test[metric], formatScore)}>
        <span className={styles.score}>{formatEstimate(test[metric], formatScore)}</span>
      </Ranged>
    )),
    ...BASELINES.map(({ name, title }) =>
      column(title, ({ baselines }) => (
        <span className={styles.baseline}>{formatEstimate(baselines[name][metric], formatScore)}</span>
      )),
    ),
    ...(withGain ? [gainColumn] : []),
  ];
}

/** The F1 columns of scores that have no intervals. */
export function f1Columns<Item>(scoresOf: (item: Item) => Scored | undefined): Column<Item>[] {
  return estimateColumns(
    'f1',
    (item) => {
      const scored = scoresOf(item);
      if (!scored) return undefined;
      const {
        test,
        baselines: { momentum, majority },
      } = scored;
      return {
        test: bare((metric) => test[metric]),
        baselines: { momentum: bare((metric) => momentum[metric]), majority: bare((metric) => majority[metric]) },
        gain: bare((metric) => test[metric] - momentum[metric]),
      };
    },
    true,
  );
}

function bare(valueOf: (metric: Metric) => number): Estimated['test'] {
  const estimate = (metric: Metric): Estimated['test'][Metric] => ({ value: valueOf(metric), low: null, high: null });
  return { precision: estimate('precision'), recall: estimate('recall'), f1: estimate('f1') };
}

export function Gain({ gain }: { gain: number }): ReactNode {
  return <span className={gain < 0 ? styles.loss : undefined}>{formatGain(gain)}</span>;
}
