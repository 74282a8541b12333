import Link from 'next/link';
import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { allPages } from '@/api/all-pages';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { Caveats } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { formatScore } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { useUrlIndex } from '@/ui/url-state';
import { describeNeeds } from './detector-panel';
import { DetectorFields, nameStocks, type Detector } from './scan-fields';

const PAGE_SIZE = 30;

const DetectorsQuery = graphql(
  `
    query ScanDetectors($limit: Int!, $offset: Int!) {
      scanDetectors(limit: $limit, offset: $offset) {
        ...DetectorFields
      }
    }
  `,
  [DetectorFields],
);

const COLUMNS: Column<Detector>[] = [
  {
    title: 'Detector',
    kind: 'wraps',
    exported: ({ runId, title, experimentName }) => ({ Detector: title, Experiment: experimentName, Run: runId }),
    cell: ({ runId, title, experimentName, simulated }) => (
      <>
        <Link href={routes.newScan(runId)}>{title}</Link> <Caveats simulated={simulated} />
        <br />
        <small>{experimentName}</small>
      </>
    ),
  },
  {
    title: 'Trained on',
    exported: ({ trainedOn }) => trainedOn.join(' '),
    cell: ({ trainedOn }) => nameStocks(trainedOn),
  },
  { title: 'Reads', cell: describeNeeds },
  { title: 'AUC-PR', kind: 'number', exported: ({ aucPr }) => aucPr, cell: ({ aucPr }) => formatScore(aucPr) },
];

export function DetectorChoice(): ReactNode {
  const [page, setPage] = useUrlIndex('page');
  const client = useClient();
  const query = useData(DetectorsQuery, { limit: PAGE_SIZE + 1, offset: page * PAGE_SIZE });
  return (
    <Loaded from={query}>
      {({ scanDetectors: detectors }) =>
        detectors.length === 0 && page === 0 ? (
          <EmptyState
            title="No detector yet"
            actions={
              <Link className="button primary" href={`${routes.launch()}?study=spoofing`}>
                Launch a spoofing experiment
              </Link>
            }
          >
            Every finished run of the spoofing study can scan.
          </EmptyState>
        ) : (
          <Panel title="Choose a detector">
            <Table
              label="Detectors"
              columns={COLUMNS}
              items={detectors.slice(0, PAGE_SIZE)}
              allItems={() => allPages(client, DetectorsQuery, { limit: PAGE_SIZE }, (all) => all.scanDetectors)}
              simulated={({ simulated }) => simulated}
              keyOf={({ runId }) => runId}
            />
            <Pager noun="detectors" page={page} hasNext={detectors.length > PAGE_SIZE} onChange={setPage} />
          </Panel>
        )
      }
    </Loaded>
  );
}
