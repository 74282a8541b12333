import Link from 'next/link';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { countOf, formatCount } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { CountedPager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table } from '@/ui/table';
import { useNarrow } from '@/ui/use-narrow';
import { DAMAGED_FILTER, ListProblem, TickActions } from './list-parts';
import { useExistingPage } from './list-view';
import { runColumns } from './run-columns';
import { RunControls } from './run-controls';
import { allMatchingRuns, RunNamesQuery, RunRowsQuery } from './run-queries';
import styles from './run-table.module.css';
import { orderOf, useTableView, type TableScope, type TableUrlNames } from './table-view';
import type { RunFilter } from './url-filter';

const OWN_PAGE: TableUrlNames = { filter: 'filter', sort: 'sort', columns: 'columns', page: 'page', ticked: 'ticked' };
const IN_EXPERIMENT: TableUrlNames = {
  filter: 'runsFilter',
  sort: 'runsSort',
  columns: 'runsColumns',
  page: 'runsPage',
  ticked: 'runsTicked',
};

interface ExperimentRunsProps extends TableScope {
  /** It asks again when this changes. */
  revision: string | number;
}

/** One experiment's runs, or those on some of its stocks. */
export function ExperimentRuns({ revision, ...scope }: ExperimentRunsProps): ReactNode {
  return (
    <Panel title="Runs">
      <RunTable key={scope.experimentId} scope={scope} revision={revision} />
    </Panel>
  );
}

function within({ experimentId, stocks }: TableScope, filter: RunFilter): RunFilter {
  const shared = stocks?.filter((symbol) => filter.stocks?.includes(symbol) ?? true);
  return { ...filter, experimentIds: [experimentId], stocks: shared ?? filter.stocks };
}

/** Sorted, filtered and paged on the server. Without a scope, it has every run and polls by itself. */
export function RunTable({ scope, revision }: { scope?: TableScope; revision?: string | number }): ReactNode {
  const [urlNames, pageSize] = scope ? [IN_EXPERIMENT, 25] : [OWN_PAGE, 50];
  const client = useClient();
  const isNarrow = useNarrow();
  const isPerson = useViewer().role !== 'guest';
  const named = useData(RunNamesQuery, { experimentId: scope?.experimentId });
  const names = named.data?.runChoices;
  const view = useTableView(urlNames, names);
  const own = view.filter ?? { ids: [] };
  const filter = scope ? within(scope, own) : own;
  const asked = { filter, orderBy: orderOf(view.sort), limit: pageSize, offset: view.page * pageSize, isPerson };
  const rows = useData(RunRowsQuery, asked, {
    revision,
    pollWhile: ({ searchRuns }) => !scope && searchRuns.unfinished > 0,
  });
  const found = rows.data?.searchRuns;
  useExistingPage(urlNames, view.page, pageSize, rows.fetching || rows.error ? undefined : found?.total);

  if (!names) return <Loaded from={named}>{() => null}</Loaded>;
  if (!found && !rows.error) return <Loaded from={rows}>{() => null}</Loaded>;
  const problem = view.filter ? rows.error : DAMAGED_FILTER;
  const reset = (): void => {
    view.reset();
    rows.refetch();
  };
  const controls = <RunControls view={view} scope={scope} names={names} runs={found?.runs ?? []} />;
  if (problem || !found?.total) {
    return (
      <>
        {controls}
        {problem ? (
          <ListProblem problem={problem} onReset={reset} />
        ) : (
          <NoRuns isFiltered={Object.keys(filter).length > 0} />
        )}
      </>
    );
  }

  const { total, unfinished, studies, runs } = found;
  return (
    <>
      {controls}
      <div className={styles.summary}>
        <Row>{isPerson && <TickActions view={view} shownIds={runs.map(({ id }) => id)} field="ids" />}</Row>
        <Row>
          <span role="status">
            {countOf(total, 'run')}
            {unfinished > 0 && `, ${formatCount(unfinished)} unfinished`}
          </span>
          {isPerson && total > 1 && (
            <Link className="button" prefetch={false} href={routes.compare(filter)}>
              Compare all {formatCount(total)}
            </Link>
          )}
        </Row>
      </div>
      <div className={styles.rows}>
        <Table
          label="Runs"
          columns={runColumns({ view, scope, names, studies, mayTick: isPerson, isNarrow })}
          items={runs}
          keyOf={({ id }) => id}
          allItems={() => allMatchingRuns(client, asked)}
          simulated={({ simulated }) => simulated}
        />
      </div>
      <CountedPager noun="runs" size={pageSize} total={total} page={view.page} onChange={view.setPage} />
      <Note>
        Each row is one seed, so the highest of many owes something to luck. Gain is over{' '}
        {studies.map((study) => (study === 'price' ? 'the momentum rule' : 'the better spoofing rule')).join(', or ')}.
      </Note>
    </>
  );
}

function NoRuns({ isFiltered }: { isFiltered: boolean }): ReactNode {
  if (isFiltered) return <EmptyState title="No runs match">Remove a filter, or search for something else.</EmptyState>;
  return (
    <EmptyState
      title="No runs yet"
      actions={
        <Link className="button" href={routes.experiments}>
          Go to experiments
        </Link>
      }
    >
      An experiment has a run for each stock, model and seed. They all show here.
    </EmptyState>
  );
}
