import type { ReactNode } from 'react';
import { formatGain, formatScore } from '@/ui/format';
import type { Column } from '@/ui/table';
import { BASELINES, METRIC_TITLES, type Metric, type ScoreGroup } from './scores';
import styles from './scores.module.css';

type Scored = Pick<ScoreGroup, 'test' | 'baselines'>;

/** The table columns of one metric: a score never appears without its baselines. */
export function scoreColumns<Item>(
  metric: Metric,
  scoresOf: (item: Item) => Scored | undefined,
  withGain: boolean,
): Column<Item>[] {
  const column = (title: string, show: (scored: Scored) => ReactNode): Column<Item> => ({
    title,
    group: `Test ${metric === 'f1' ? METRIC_TITLES.f1 : metric}`,
    kind: 'number',
    cell(item) {
      const scored = scoresOf(item);
      return scored ? show(scored) : <span className={styles.baseline}>–</span>;
    },
  });
  const gain = column('Gain', ({ test, baselines }) => <Gain gain={test[metric] - baselines.momentum[metric]} />);
  return [
    column('Model', ({ test }) => <span className={styles.score}>{formatScore(test[metric])}</span>),
    ...BASELINES.map(({ name, title }) =>
      column(title, ({ baselines }) => <span className={styles.baseline}>{formatScore(baselines[name][metric])}</span>),
    ),
    ...(withGain ? [gain] : []),
  ];
}

export function Gain({ gain }: { gain: number }): ReactNode {
  return <span className={gain < 0 ? styles.loss : undefined}>{formatGain(gain)}</span>;
}
