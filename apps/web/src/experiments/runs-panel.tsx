import Link from 'next/link';
import type { ReactNode } from 'react';
import { headlineColumns } from '@/detection/headline-columns';
import { MethodName } from '@/detection/method-name';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import type { LiveRun, PriceRun, SpoofingRun } from '@/runs/live-runs';
import { useScoredRuns, type Scored } from '@/runs/use-scored-runs';
import { f1Columns } from '@/scores/score-columns';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { Note, Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Progress } from '@/ui/progress';
import { Table, type Column } from '@/ui/table';

const RUNS_PER_PAGE = 25;

/** A share link opens one page. */
function RunLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return useViewer().role === 'guest' ? children : <Link href={routes.run(id)}>{children}</Link>;
}

const NAME_COLUMN: Column<LiveRun> = {
  title: 'Run',
  kind: 'wraps',
  cell: ({ id, stock, horizon, seed, simulated }) => (
    <>
      <RunLink id={id}>
        {stock}, {horizon !== null && `k = ${horizon}, `}seed {seed}
      </RunLink>{' '}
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

export const PRICE_COLUMNS: Column<Scored<PriceRun>>[] = [
  NAME_COLUMN,
  { title: 'Model', kind: 'wraps', cell: ({ model }) => <ModelName model={model} /> },
  STATUS_COLUMN,
  ...f1Columns<Scored<PriceRun>>(({ test, baselines }) => (test && baselines ? { test, baselines } : undefined)),
];

export const SPOOFING_COLUMNS: Column<Scored<SpoofingRun>>[] = [
  NAME_COLUMN,
  { title: 'Method', kind: 'wraps', cell: (run) => <MethodName method={run} /> },
  STATUS_COLUMN,
  ...headlineColumns<Scored<SpoofingRun>>(({ detection }) => detection),
];

interface Props<Run> {
  runs: readonly Run[];
  columns: readonly Column<Scored<Run>>[];
}

export function RunsPanel<Run extends LiveRun>({ runs, columns }: Props<Run>): ReactNode {
  const [page, pager] = usePage('runs', runs, RUNS_PER_PAGE);
  const { runs: scored, error } = useScoredRuns(page);
  return (
    <Panel title="Runs">
      {error && (
        <Notice tone="danger" title="The scores could not be loaded">
          {error}
        </Notice>
      )}
      <Table label="Runs" columns={columns} items={scored} keyOf={({ id }) => id} />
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
