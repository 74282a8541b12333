import Link from 'next/link';
import type { ReactNode } from 'react';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import type { LiveRun } from '@/runs/live-runs';
import { f1Columns } from '@/scores/score-columns';
import { Caveats, StatusBadge } from '@/ui/badge';
import { Note, Row } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { Table, type Column } from '@/ui/table';

const RUNS_PER_PAGE = 25;

const COLUMNS: Column<LiveRun>[] = [
  {
    title: 'Run',
    kind: 'wraps',
    cell: ({ id, stock, horizon, seed, simulated }) => (
      <>
        <Link href={routes.run(id)}>
          {stock}, k = {horizon}, seed {seed}
        </Link>{' '}
        <Caveats simulated={simulated} />
      </>
    ),
  },
  { title: 'Model', cell: ({ model }) => <ModelName model={model} /> },
  {
    title: 'Status',
    kind: 'wraps',
    cell: ({ status, progress, cutShort, error }) => (
      <Row>
        <StatusBadge status={status} />
        <Caveats cutShort={cutShort} />
        {status === 'running' && <Progress label="Training" share={progress} />}
        {error && <small>{error}</small>}
      </Row>
    ),
  },
  ...f1Columns<LiveRun>(({ test, baselines }) => (test && baselines ? { test, baselines } : undefined)),
];

export function RunsPanel({ runs }: { runs: readonly LiveRun[] }): ReactNode {
  const [page, pager] = usePage('runs', runs, RUNS_PER_PAGE);
  return (
    <Panel title="Runs">
      <Table label="Runs" columns={COLUMNS} items={page} keyOf={({ id }) => id} />
      {pager}
      {runs.length > 1 && (
        <Note>
          Each row is one seed, shown as soon as it finishes. The figures above pool the seeds that every model has
          finished, so they can differ from these.
        </Note>
      )}
    </Panel>
  );
}
