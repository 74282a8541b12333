import type { ReactNode } from 'react';
import { exportedEstimate, GainCell, ScoreCell } from '@/scores/score-columns';
import styles from '@/scores/scores.module.css';
import { formatScore } from '@/ui/format';
import { Table, type Column } from '@/ui/table';
import { CONTESTS } from './detection-figure';
import type { MeanDetection } from './report-query';
import { RULES } from './rules';

const NONE = <span className={styles.baseline}>–</span>;

const SCORE_COLUMNS = CONTESTS.flatMap(({ name: contest, title: group }): Column<MeanDetection>[] => [
  {
    title: 'Model',
    group,
    kind: 'number',
    cell: (each) => (each[contest] ? <ScoreCell score={each[contest].model.aucPr} /> : NONE),
    exported: (each) => each[contest] && exportedEstimate(`${group} AUC-PR`, each[contest].model.aucPr),
  },
  ...RULES.map(({ name, title }): Column<MeanDetection> => {
    const valueOf = (each: MeanDetection): number | null => each[contest]?.rules?.[name].aucPr.value ?? null;
    return {
      title,
      group,
      kind: 'number',
      exported: valueOf,
      cell: (each) =>
        valueOf(each) === null ? NONE : <span className={styles.baseline}>{formatScore(valueOf(each)!)}</span>,
    };
  }),
  {
    title: 'Gain',
    group,
    kind: 'number',
    cell: (each) => (each[contest]?.gain ? <GainCell gain={each[contest].gain} /> : NONE),
    exported: (each) => each[contest]?.gain && exportedEstimate(`${group} gain`, each[contest].gain),
  },
]);

interface Props {
  label: string;
  nameColumn: Column<MeanDetection>;
  /** One page of `all`. */
  detections: readonly MeanDetection[];
  all: readonly MeanDetection[];
}

export function DetectionTable({ label, nameColumn, detections, all }: Props): ReactNode {
  return (
    <Table
      label={label}
      columns={[nameColumn, ...SCORE_COLUMNS]}
      items={detections}
      allItems={() => all}
      keyOf={(each) => JSON.stringify([each.group, each.label])}
      simulated={({ simulated }) => simulated}
    />
  );
}
