import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { routes } from '@/routes';
import { Badge } from '@/ui/badge';
import { Table } from '@/ui/table';

export const FateFields = graphql(`
  fragment FateFields on Fate {
    kind
    id
    name
    unfinished
    use
    outcome
  }
`);

/** The experiments and scans that use some days, and what becomes of each when those go. */
export function FatesTable({ fates }: { fates: readonly ResultOf<typeof FateFields>[] }): ReactNode {
  return (
    <Table
      label="Used by"
      items={fates}
      keyOf={({ id }) => id}
      columns={[
        {
          title: 'Used by',
          kind: 'wraps',
          exported: ({ kind, id, name, unfinished }) => ({
            'Used by': name,
            Kind: kind,
            Id: id,
            Unfinished: unfinished,
          }),
          cell: ({ kind, id, name, unfinished }) => (
            <>
              {kind === 'scan' ? (
                <Link href={routes.scan(id)}>Scan with {name}</Link>
              ) : (
                <Link href={routes.experiment(id)}>{name}</Link>
              )}{' '}
              {unfinished && <Badge tone="danger">Unfinished</Badge>}
            </>
          ),
        },
        { title: 'Has', kind: 'wraps', cell: ({ use }) => use },
        { title: 'What becomes of it', kind: 'wraps', cell: ({ outcome }) => outcome },
      ]}
    />
  );
}
