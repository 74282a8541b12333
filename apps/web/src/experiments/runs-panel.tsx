import Link from 'next/link';
import type { ReactNode } from 'react';
import { headlineColumns } from '@/detection/headline-columns';
import { MethodName } from '@/detection/method-name';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import type { LiveRun, PriceRun, SpoofingRun } from '@/runs/live-runs';
import { f1Columns } from '@/scores/score-columns';
import { Caveats, StatusBadge } from '@/ui/badge';
import { Note, Row } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { Table, type Column } from '@/ui/table';

const RUNS_PER_PAGE = 25;

const NAME_COLUMN: Column<LiveRun> = {
  title: 'Run',
  kind: 'wraps',
  cell: ({ id, stock, horizon, seed, simulated }) => (
    <>
      <Link href={routes.run(id)}>
        {stock}, {horizon !== null && `k = ${horizon}, `}seed {seed}
      </Link>{' '}
      <Caveats simulated={simulated} />
    </>
  ),
};

const STATUS_COLUMN: Column<LiveRun> = {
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
};

export const PRICE_COLUMNS: Column<PriceRun>[] = [
  NAME_COLUMN,
  { title: 'Model', kind: 'wraps', cell: ({ model }) => <ModelName model={model} /> },
  STATUS_COLUMN,
  ...f1Columns<PriceRun>(({ test, baselines }) => (test && baselines ? { test, baselines } : undefined)),
];

export const SPOOFING_COLUMNS: Column<SpoofingRun>[] = [
  NAME_COLUMN,
  { title: 'Method', kind: 'wraps', cell: (run) => <MethodName method={run} /> },
  STATUS_COLUMN,
  ...headlineColumns<SpoofingRun>(({ detection }) => detection),
];

interface Props<Run> {
  runs: readonly Run[];
  columns: readonly Column<Run>[];
}

export function RunsPanel<Run extends LiveRun>({ runs, columns }: Props<Run>): ReactNode {
  const [page, pager] = usePage('runs', runs, RUNS_PER_PAGE);
  return (
    <Panel title="Runs">
      <Table label="Runs" columns={columns} items={page} keyOf={({ id }) => id} />
      {pager}
      {runs.length > 1 && (
        <Note>
          Each row is one seed, shown as soon as it finishes. The figures above combine seeds, so they can differ from
          these.
        </Note>
      )}
    </Panel>
  );
}
