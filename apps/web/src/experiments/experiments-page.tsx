'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { allPages } from '@/api/all-pages';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { FilterChips } from '@/run-table/filter-chips';
import filterStyles from '@/run-table/filters.module.css';
import { DAMAGED_FILTER, ListProblem, TickActions } from '@/run-table/list-parts';
import { useExistingPage, useListView, type ListView } from '@/run-table/list-view';
import styles from '@/run-table/run-table.module.css';
import { SearchBox } from '@/run-table/search-box';
import { LabelMenus, StatusMenu, StudyMenu } from '@/run-table/shared-menus';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { countOf } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { CountedPager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table } from '@/ui/table';
import { pushUrlValues } from '@/ui/url-state';
import { experimentColumns, ListedExperimentFields } from './experiment-columns';
import { FirstSteps } from './first-steps';

const PAGE_SIZE = 20;
const EXPORT_PAGE_SIZE = 100;
const URL_NAMES = { filter: 'filter', page: 'page', ticked: 'ticked' };

const ExperimentsQuery = graphql(
  `
    query Experiments($filter: ExperimentFilter, $limit: Int!, $offset: Int) {
      stocks(limit: 1) {
        id
      }
      searchExperiments(filter: $filter, limit: $limit, offset: $offset) {
        total
        experiments {
          ...ListedExperimentFields
        }
      }
    }
  `,
  [ListedExperimentFields],
);

const LabelsQuery = graphql(`
  query ExperimentChoices {
    runChoices {
      tags
      authors {
        id
        name
      }
    }
  }
`);

export function ExperimentsPage(): ReactNode {
  const { mayWork } = useViewer();
  const client = useClient();
  const view = useListView(URL_NAMES);
  const { filter } = view;
  const query = useData(
    ExperimentsQuery,
    { filter, limit: PAGE_SIZE, offset: view.page * PAGE_SIZE },
    { pollWhile: ({ searchExperiments }) => !searchExperiments.experiments.every(hasEnded) },
  );
  const { data, error, fetching } = query;
  const { total, experiments = [] } = data?.searchExperiments ?? {};
  useExistingPage(URL_NAMES, view.page, PAGE_SIZE, fetching || error ? undefined : total);

  const problem = filter ? error : DAMAGED_FILTER;

  const isUnfiltered = filter !== undefined && Object.keys(filter).length === 0;
  // While a cleared search is answered, the last total is still that of the search.
  const hasNone = total === 0 && isUnfiltered && !fetching && !problem;
  const withF1 = experiments.some(({ scores }) => scores.length > 0);
  const allExperiments = (): Promise<typeof experiments> =>
    allPages(
      client,
      ExperimentsQuery,
      { filter, limit: EXPORT_PAGE_SIZE },
      (page) => page.searchExperiments.experiments,
    );
  const reset = (): void => {
    pushUrlValues({ filter: null, page: null });
    query.refetch();
  };

  return (
    <>
      <PageHeader
        title="Experiments"
        actions={
          <>
            <Link className="button" href={routes.bin}>
              Bin
            </Link>
            {mayWork && data && !hasNone && (
              <Link className="button primary" href={routes.launch()}>
                Launch an experiment
              </Link>
            )}
          </>
        }
      />
      {!data && !problem ? (
        <Loaded from={query}>{() => null}</Loaded>
      ) : hasNone ? (
        <FirstSteps hasStocks={Boolean(data?.stocks.length)} />
      ) : (
        <Panel>
          <Controls view={view} />
          {problem ? (
            <ListProblem problem={problem} onReset={reset} />
          ) : !total ? (
            <EmptyState title="No experiments match">Remove a filter, or search for something else.</EmptyState>
          ) : (
            <>
              <div className={styles.summary}>
                <Row>
                  <TickActions view={view} shownIds={experiments.map(({ id }) => id)} field="experimentIds" />
                </Row>
                <span role="status">{countOf(total, 'experiment')}</span>
              </div>
              <Table
                label="Experiments"
                columns={experimentColumns(view, withF1)}
                items={experiments}
                keyOf={({ id }) => id}
                allItems={allExperiments}
                simulated={({ simulated }) => simulated}
              />
              <CountedPager
                noun="experiments"
                size={PAGE_SIZE}
                total={total}
                page={view.page}
                onChange={view.setPage}
              />
              {withF1 && (
                <Note>
                  Macro F1 is the mean over the stocks that this model has finished. An experiment’s own page uses only
                  those that every model has, so the two can differ. Gain is over the momentum rule.
                </Note>
              )}
            </>
          )}
        </Panel>
      )}
    </>
  );
}

function Controls({ view }: { view: ListView }): ReactNode {
  const { tags, authors } = useData(LabelsQuery, {}).data?.runChoices ?? {};
  return (
    <>
      <div className={filterStyles.bar} role="search" aria-label="Experiments">
        <SearchBox
          label="Search the experiments"
          placeholder="Name, notes, tag, author or stock"
          value={String(view.filter?.search ?? '')}
          onSearch={view.setSearch}
        />
        <StudyMenu view={view} />
        <StatusMenu view={view} />
        <LabelMenus view={view} tags={tags} authors={authors} />
      </div>
      <FilterChips
        filter={view.filter ?? {}}
        onChange={view.changeFilter}
        titleOf={(id) => authors?.find((author) => author.id === id)?.name}
      />
    </>
  );
}
