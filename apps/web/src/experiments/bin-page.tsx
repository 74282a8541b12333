'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useClient, useMutation } from 'urql';
import { allPages } from '@/api/all-pages';
import { graphql, type ResultOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { Failure } from '@/ui/failure';
import { formatCount, formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { useUrlIndex } from '@/ui/url-state';

const PAGE_SIZE = 20;

const BinQuery = graphql(`
  query Bin($limit: Int!, $offset: Int!) {
    deletedExperiments(limit: $limit, offset: $offset) {
      id
      name
      runs
      author {
        id
        name
      }
      deletedAt
      purgeAt
    }
  }
`);

const RestoreExperiment = graphql(`
  mutation RestoreExperiment($id: ID!) {
    restoreExperiment(id: $id) {
      id
    }
  }
`);

type Deleted = ResultOf<typeof BinQuery>['deletedExperiments'][number];

const COLUMNS: Column<Deleted>[] = [
  { title: 'Experiment', kind: 'wraps', cell: ({ name }) => name },
  { title: 'Launched by', kind: 'wraps', cell: ({ author }) => author.name },
  { title: 'Runs', kind: 'number', cell: ({ runs }) => formatCount(runs) },
  { title: 'Deleted', cell: ({ deletedAt }) => formatMoment(deletedAt), exported: ({ deletedAt }) => deletedAt },
  { title: 'Kept until', cell: ({ purgeAt }) => formatMoment(purgeAt), exported: ({ purgeAt }) => purgeAt },
  { title: 'Undo', exported: false, cell: (deleted) => <RestoreButton deleted={deleted} /> },
];

function RestoreButton({ deleted: { id, name, author } }: { deleted: Deleted }): ReactNode {
  const router = useRouter();
  const viewer = useViewer();
  const [{ data: restored, error, fetching }, restore] = useMutation(RestoreExperiment);
  if (!viewer.mayChange(author.id)) return null;

  async function open(): Promise<void> {
    if ((await restore({ id })).data) router.push(routes.experiment(id));
  }

  return (
    <>
      <button aria-label={`Restore ${name}`} disabled={fetching || Boolean(restored)} onClick={() => void open()}>
        Restore
      </button>
      <Failure error={error} />
    </>
  );
}

export function BinPage(): ReactNode {
  const client = useClient();
  const [page, setPage] = useUrlIndex('page');
  // One more than a page shows whether there is a next.
  const query = useData(BinQuery, { limit: PAGE_SIZE + 1, offset: page * PAGE_SIZE });
  return (
    <>
      <PageHeader
        parent={<Link href={routes.experiments}>← Experiments</Link>}
        title="Bin"
        summary="A deleted experiment can be restored for 30 days, and is then removed for good."
      />
      <Loaded from={query}>
        {({ deletedExperiments: deleted }) =>
          deleted.length === 0 && page === 0 ? (
            <EmptyState title="The bin is empty">To delete an experiment, open its page.</EmptyState>
          ) : (
            <Panel>
              <Table
                label="Deleted experiments"
                columns={COLUMNS}
                items={deleted.slice(0, PAGE_SIZE)}
                allItems={() => allPages(client, BinQuery, { limit: 1000 }, (page) => page.deletedExperiments)}
                keyOf={({ id }) => id}
              />
              <Pager noun="experiments" page={page} hasNext={deleted.length > PAGE_SIZE} onChange={setPage} />
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}
