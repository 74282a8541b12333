'use client';

import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useChange } from '@/api/use-change';
import { useData } from '@/api/use-data';
import { useViewer } from '@/session/viewer';
import { Failure } from '@/ui/failure';
import { countOf } from '@/ui/format';
import { Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { pushUrlValues, useUrlText } from '@/ui/url-state';
import { GroupingForm } from './grouping-form';
import { GroupingsQuery, type Grouping } from './queries';

const DeleteGrouping = graphql(`
  mutation DeleteGrouping($name: String!) {
    deleteBrokerGrouping(name: $name) {
      name
    }
  }
`);

const COLUMNS: Column<Grouping>[] = [
  { title: 'Grouping', kind: 'wraps', cell: ({ name }) => name },
  {
    title: 'Groups',
    kind: 'wraps',
    exported: ({ groups }) => groups.map(({ name, brokers }) => `${name}: ${brokers.join(' ')}`).join('; '),
    cell: ({ groups }) =>
      groups.map(({ name, brokers }) => `${name} (${countOf(brokers.length, 'broker')})`).join(', '),
  },
];

export function GroupsPage(): ReactNode {
  const query = useData(GroupingsQuery, {});
  const [change, error] = useChange(query.refetch);
  const { mayWork } = useViewer();
  const editedName = useUrlText('edit');
  const actions: Column<Grouping> = {
    title: 'Change',
    exported: false,
    cell: ({ name }) => (
      <Row>
        <button aria-label={`Edit ${name}`} onClick={() => pushUrlValues({ edit: name })}>
          Edit
        </button>
        <button
          aria-label={`Delete ${name}`}
          onClick={() =>
            confirm(`Delete "${name}"? Results that used it stay.`) && void change(DeleteGrouping, { name })
          }
        >
          Delete
        </button>
      </Row>
    ),
  };
  return (
    <>
      <PageHeader
        title="Groups of brokers"
        summary="Sort brokers into groups, such as retail and institutional. An experiment’s page then compares them."
      />
      <Failure error={error} />
      <Loaded from={query}>
        {({ brokerGroupings: groupings }) => {
          const edited = groupings.find(({ name }) => name === editedName);
          return (
            <>
              <Panel title="Saved groupings">
                {groupings.length > 0 ? (
                  <Table
                    label="Groupings"
                    columns={mayWork ? [...COLUMNS, actions] : COLUMNS}
                    items={groupings}
                    keyOf={({ name }) => name}
                  />
                ) : (
                  <p>There are none yet.</p>
                )}
              </Panel>
              {mayWork && <GroupingForm key={edited?.name} edited={edited} saved={groupings} onSaved={query.refetch} />}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
