import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { StatusBadge } from '@/ui/badge';
import { countOf, formatMoment } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { AttributionForm, type Launched } from './attribution-form';
import { AttributionFields, type Attribution } from './queries';

const AttributionsQuery = graphql(
  `
    query Attributions($id: ID!) {
      attributableRuns(experimentId: $id) {
        model
        horizon
      }
      attributions(experimentId: $id) {
        ...AttributionFields
      }
    }
  `,
  [AttributionFields],
);

const COLUMNS: Column<Attribution>[] = [
  {
    title: 'Launched',
    cell: ({ id, createdAt }) => <Link href={routes.attribution(id)}>{formatMoment(createdAt)}</Link>,
  },
  { title: 'Model', exported: ({ model }) => model, cell: ({ model }) => <ModelName model={model} /> },
  { title: 'k', kind: 'number', cell: ({ horizon }) => horizon },
  { title: 'Stocks', cell: ({ stocks }) => (stocks.length === 1 ? stocks[0] : countOf(stocks.length, 'stock')) },
  { title: 'Grouping', kind: 'wraps', cell: ({ grouping }) => grouping ?? 'None' },
  { title: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
];

/** It appears once a model that reads identities has a finished run. */
export function AttributionsPanel({
  experiment,
  finishedRuns,
}: {
  experiment: Launched;
  finishedRuns: number;
}): ReactNode {
  const { mayWork } = useViewer();
  const { data } = useData(
    AttributionsQuery,
    { id: experiment.id },
    { revision: finishedRuns, pollWhile: ({ attributions }) => !attributions.every(hasEnded) },
  );
  if (!data || data.attributableRuns.length === 0) return null;
  return (
    <Panel title="Which brokers matter">
      <Note>
        Ranks brokers, firms and your own groups by how much worse the finished runs predict their test days when that
        identity is masked. Nothing is trained again.
      </Note>
      {mayWork && <AttributionForm experiment={experiment} choices={data.attributableRuns} />}
      {data.attributions.length > 0 && (
        <Table
          label="Rankings of brokers"
          columns={COLUMNS}
          items={data.attributions}
          keyOf={({ id }) => id}
          simulated={({ simulated }) => simulated}
        />
      )}
    </Panel>
  );
}
