import { useState, type ReactNode } from 'react';
import { useClient, type OperationResult } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { Failure } from '@/ui/failure';
import { countOf } from '@/ui/format';
import { Form, Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { ColumnRole } from './import-operations';
import styles from './preview.module.css';

const MappingsQuery = graphql(`
  query ColumnMappings {
    columnMappings {
      name
      columns {
        name
        role
      }
    }
  }
`);

const SaveMapping = graphql(`
  mutation SaveColumnMapping($name: String!, $columns: [ColumnRoleInput!]!) {
    saveColumnMapping(name: $name, columns: $columns) {
      name
    }
  }
`);

const DeleteMapping = graphql(`
  mutation DeleteColumnMapping($name: String!) {
    deleteColumnMapping(name: $name) {
      name
    }
  }
`);

interface Props {
  fitting: readonly string[];
  roles: ColumnRole[];
  onChange: (roles: ColumnRole[]) => void;
  /** The editors, which go below the offers. */
  children: ReactNode;
}

const keyOf = (roles: readonly ColumnRole[]): string =>
  JSON.stringify(roles.map(({ name, role }) => JSON.stringify([name, role])).sort());

/** Offers the saved mappings that fit, saves the one in use, and lists them all. */
export function SavedMappings({ fitting, roles, onChange, children }: Props): ReactNode {
  const client = useClient();
  const { data, error: loadError, refetch } = useData(MappingsQuery, {});
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  const mappings = data?.columnMappings ?? [];
  const inUse = mappings.find(({ columns }) => keyOf(columns) === keyOf(roles));
  const offered = roles.length > 0 ? [] : mappings.filter((mapping) => fitting.includes(mapping.name));

  async function change(request: PromiseLike<OperationResult>): Promise<void> {
    const result = await request;
    setError(result.error && errorMessage(result.error));
    refetch();
  }

  return (
    <>
      {offered.map((mapping) => (
        <Notice
          key={mapping.name}
          tone="accent"
          action={<button onClick={() => onChange(mapping.columns)}>Use this mapping</button>}
        >
          The saved mapping “{mapping.name}” fits these columns.
        </Notice>
      ))}
      {children}
      {roles.length > 0 && (
        <Form onSubmit={() => void change(client.mutation(SaveMapping, { name, columns: roles }))}>
          <Row>
            <span role="status">
              {inUse
                ? `Using the saved mapping “${inUse.name}”.`
                : `You have mapped ${countOf(roles.length, 'column')}.`}
            </span>
            {!inUse && (
              <>
                <input
                  aria-label="Mapping name"
                  placeholder="Mapping name"
                  required
                  maxLength={200}
                  value={name}
                  onChange={({ target }) => setName(target.value)}
                />
                <button>
                  {mappings.some((each) => each.name === name.trim()) ? 'Replace saved mapping' : 'Save mapping'}
                </button>
              </>
            )}
            <button type="button" className="quiet" onClick={() => onChange([])}>
              Reset columns
            </button>
          </Row>
        </Form>
      )}
      <Failure error={error ?? loadError} />
      {mappings.length > 0 && (
        <details className={styles.editor}>
          <summary>
            Saved mappings <small>{mappings.length}</small>
          </summary>
          <ul className={styles.mappings}>
            {mappings.map(({ name, columns }) => (
              <li key={name}>
                <span>
                  {name} <small>{countOf(columns.length, 'column')}</small>
                </span>
                <button className="quiet" aria-label={`Use ${name}`} onClick={() => onChange(columns)}>
                  Use
                </button>
                <button
                  className="quiet"
                  aria-label={`Delete ${name}`}
                  onClick={() =>
                    confirm(`Delete the mapping “${name}”?`) && void change(client.mutation(DeleteMapping, { name }))
                  }
                >
                  Delete
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
