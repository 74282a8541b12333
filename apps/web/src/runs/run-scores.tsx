import type { ReactNode } from 'react';
import { useModelTitle } from '@/models/model-titles';
import { ConfusionMatrix } from '@/scores/confusion-matrix';
import { Gain } from '@/scores/score-columns';
import { BASELINES, BASELINES_NOTE, METRIC_TITLES } from '@/scores/scores';
import styles from '@/scores/scores.module.css';
import { countOf, formatScore } from '@/ui/format';
import { Columns, Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import type { Run } from './run-query';

const TITLES = { ...METRIC_TITLES, accuracy: 'Accuracy', mcc: 'MCC' };
type Measure = keyof typeof TITLES;

export function RunScores({ run }: { run: Run }): ReactNode {
  const { test, baselines, simulated, model, stock, horizon } = run;
  const titleOf = useModelTitle();
  if (!test || !baselines) return null;
  const gainOf = (measure: Measure): number => test[measure] - baselines.momentum[measure];
  const columns: Column<Measure>[] = [
    { title: 'Score', cell: (measure) => TITLES[measure] },
    {
      title: 'Model',
      kind: 'number',
      cell: (measure) => <strong>{formatScore(test[measure])}</strong>,
      exported: (measure) => test[measure],
    },
    ...BASELINES.map(({ name, title }): Column<Measure> => ({
      title,
      kind: 'number',
      cell: (measure) => <span className={styles.baseline}>{formatScore(baselines[name][measure])}</span>,
      exported: (measure) => baselines[name][measure],
    })),
    { title: 'Gain', kind: 'number', cell: (measure) => <Gain gain={gainOf(measure)} />, exported: gainOf },
  ];
  return (
    <Columns>
      <Panel title="Test scores">
        <Table
          label="Test scores"
          columns={columns}
          items={Object.keys(TITLES) as Measure[]}
          keyOf={String}
          simulated={simulated}
        />
        <Note>
          On {countOf(test.samples, 'test sample')}. Precision, recall and F1 are macro averages. MCC is 0 at chance.
          Gain is over momentum. {BASELINES_NOTE}
        </Note>
      </Panel>
      <Panel title="Confusion matrix">
        <ConfusionMatrix
          counts={test.confusion}
          subject={`${titleOf(model!)}, ${stock}, k = ${horizon}`}
          simulated={simulated}
        />
      </Panel>
    </Columns>
  );
}
