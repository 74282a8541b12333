import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { allPages } from '@/api/all-pages';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { describeRunCounts, RunCountsFields } from '@/experiments/run-counts';
import { routes } from '@/routes';
import { Caveats, StatusBadge } from '@/ui/badge';
import { Checkbox, toggled } from '@/ui/checkbox';
import { EmptyState } from '@/ui/empty-state';
import { countOf, formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { setUrlValues, useUrlIndex, useUrlText } from '@/ui/url-state';
import { useDebounced } from '@/ui/use-paced';
import styles from './compare.module.css';

const PAGE_SIZE = 15;

const ChoicesQuery = graphql(
  `
    query ComparableExperiments($search: String!, $limit: Int!, $offset: Int!) {
      searchExperiments(filter: { search: $search }, limit: $limit, offset: $offset) {
        total
        experiments {
          id
          name
          study
          status
          simulated
          createdAt
          runCounts {
            ...RunCountsFields
          }
        }
      }
    }
  `,
  [RunCountsFields],
);

type Experiment = ResultOf<typeof ChoicesQuery>['searchExperiments']['experiments'][number];

/** The page when its address has no filter that can be read. */
export function ExperimentChooser({ isDamaged }: { isDamaged: boolean }): ReactNode {
  const client = useClient();
  const picked = useUrlText('pick').split(',').filter(Boolean);
  const [typed, setTyped] = useState(useUrlText('search'));
  const [page, setPage] = useUrlIndex('page');
  const variables = { search: useDebounced(useUrlText('search'), 200), limit: PAGE_SIZE, offset: page * PAGE_SIZE };
  const query = useData(ChoicesQuery, variables);
  const columns: Column<Experiment>[] = [
    {
      title: 'Experiment',
      kind: 'wraps',
      cell: ({ id, name, simulated }) => (
        <div className={styles.experiment}>
          <Checkbox
            checked={picked.includes(id)}
            onChange={(checked) => setUrlValues({ pick: toggled(picked, [id], checked).join() || null })}
          >
            {name} <Caveats simulated={simulated} />
          </Checkbox>
        </div>
      ),
      exported: ({ id, name }) => ({ id, name }),
    },
    { title: 'Study', cell: ({ study }) => study },
    { title: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
    { title: 'Runs', cell: ({ runCounts }) => describeRunCounts(runCounts) },
    { title: 'Launched', cell: ({ createdAt }) => formatMoment(createdAt), exported: ({ createdAt }) => createdAt },
  ];

  const search = (
    <input
      type="search"
      className={styles.menu}
      aria-label="Search experiments"
      placeholder="Search"
      maxLength={200}
      value={typed}
      onChange={({ target }) => {
        setTyped(target.value);
        setUrlValues({ search: target.value || null, page: null });
      }}
    />
  );
  const start =
    picked.length > 0 ? (
      <Link className="button primary" href={routes.compare({ experimentIds: picked })}>
        Compare {countOf(picked.length, 'experiment')}
      </Link>
    ) : (
      <button className="primary" disabled>
        Compare
      </button>
    );
  const launch = (
    <Link className="button" href={routes.experiments}>
      Go to experiments
    </Link>
  );

  return (
    <>
      <PageHeader
        title="Compare"
        summary="Tick the experiments to set side by side. To choose by settings, scores, tags or single runs, use the run table."
        actions={
          <Link className="button" href={routes.runs()}>
            Choose in the run table
          </Link>
        }
      />
      {isDamaged && (
        <Notice tone="warning" title="The filter in this address cannot be read">
          The link may have been cut short. Choose the runs again.
        </Notice>
      )}
      {query.data?.searchExperiments.total === 0 && !typed && !variables.search && !query.fetching ? (
        <EmptyState title="Nothing to compare yet" actions={launch}>
          Launch an experiment first.
        </EmptyState>
      ) : (
        <Panel
          title="Experiments"
          controls={
            <>
              {search}
              {start}
            </>
          }
        >
          <Loaded from={query}>
            {({ searchExperiments: { total, experiments } }) => (
              <>
                <Table
                  label="Experiments to compare"
                  columns={columns}
                  items={experiments}
                  allItems={() =>
                    allPages(
                      client,
                      ChoicesQuery,
                      { ...variables, limit: 1000 },
                      (data) => data.searchExperiments.experiments,
                    )
                  }
                  keyOf={({ id }) => id}
                  simulated={({ simulated }) => simulated}
                />
                <Pager
                  noun="experiments"
                  page={page}
                  hasNext={variables.offset + PAGE_SIZE < total}
                  onChange={setPage}
                />
              </>
            )}
          </Loaded>
        </Panel>
      )}
    </>
  );
}
