import type { ReactNode } from 'react';
import { formatEstimate, formatGain, formatInterval, formatScore, type Estimate } from '@/ui/format';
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
  const group = `Test ${metricNoun(metric)}`;
  const column = (
    title: string,
    figureOf: (estimated: Estimated) => Estimate,
    show: (figure: Estimate) => ReactNode,
  ): Column<Item> => ({
    title,
    group,
    kind: 'number',
    cell(item) {
      const estimated = estimatesOf(item);
      return estimated ? show(figureOf(estimated)) : <span className={styles.baseline}>–</span>;
    },
    exported(item) {
      const estimated = estimatesOf(item);
      return estimated && exportedEstimate(`${title} ${metricNoun(metric)}`, figureOf(estimated));
    },
  });
  const gainColumn = column(
    'Gain',
    ({ gain }) => gain[metric],
    (gain) => <GainCell gain={gain} />,
  );
  return [
    column(
      'Model',
      ({ test }) => test[metric],
      (score) => <ScoreCell score={score} />,
    ),
    ...BASELINES.map(({ name, title }) =>
      column(
        title,
        ({ baselines }) => baselines[name][metric],
        (score) => <span className={styles.baseline}>{formatEstimate(score, formatScore)}</span>,
      ),
    ),
    ...(withGain ? [gainColumn] : []),
  ];
}

/** A figure unrounded, and the ends of its interval where it has one. */
export function exportedEstimate(name: string, { value, low, high }: Estimate): Record<string, number | null> {
  return low === null ? { [name]: value } : { [name]: value, [`${name} low`]: low, [`${name} high`]: high };
}

export function ScoreCell({ score }: { score: Estimate }): ReactNode {
  return (
    <Ranged interval={formatInterval(score, formatScore)}>
      <span className={styles.score}>{formatEstimate(score, formatScore)}</span>
    </Ranged>
  );
}

export function GainCell({ gain }: { gain: Estimate }): ReactNode {
  return (
    <Ranged interval={formatInterval(gain, formatGain)}>
      <Gain gain={gain.value ?? 0} />
    </Ranged>
  );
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
