import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { formatCount, formatDecimal, formatScore, formatSeconds } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import type { Run } from './run-query';

export function TrialsPanel({ run: { trials, chosenTrial, simulated } }: { run: Run }): ReactNode {
  if (!trials || trials.length < 2) return null;
  const columns: Column<number>[] = [
    {
      title: 'Trial',
      exported: (trial) => ({ Trial: trial + 1, Chosen: trial === chosenTrial, Diverged: trials[trial].diverged }),
      cell: (trial) => (
        <>
          {trial + 1} {trial === chosenTrial && <Badge tone="good">Chosen</Badge>}{' '}
          {trials[trial].diverged && <Badge tone="danger">Diverged</Badge>}
        </>
      ),
    },
    { title: 'Learning rate', kind: 'number', cell: (trial) => formatDecimal(trials[trial].learningRate) },
    { title: 'Batch size', kind: 'number', cell: (trial) => formatCount(trials[trial].batchSize) },
    {
      title: 'Validation F1',
      kind: 'number',
      cell: (trial) => formatScore(trials[trial].validationF1),
      exported: (trial) => trials[trial].validationF1,
    },
    { title: 'Steps', kind: 'number', cell: (trial) => formatCount(trials[trial].steps) },
    {
      title: 'Training time',
      kind: 'number',
      cell: (trial) => formatSeconds(trials[trial].trainSeconds),
      exported: (trial) => ({ 'Training seconds': trials[trial].trainSeconds }),
    },
  ];
  return (
    <Panel title="Grid search">
      <Table label="Trials" columns={columns} items={[...trials.keys()]} keyOf={String} simulated={simulated} />
      <Note>The trial with the best validation F1 was chosen, and it alone was scored on test data.</Note>
    </Panel>
  );
}
