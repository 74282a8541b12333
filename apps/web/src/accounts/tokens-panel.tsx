import { useState, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useChange } from '@/api/use-change';
import { useData } from '@/api/use-data';
import { Failure } from '@/ui/failure';
import { formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { AccountForm, Input } from './account-form';
import styles from './accounts.module.css';
import { SecretNotice } from './secret-notice';

const TokensQuery = graphql(`
  query ApiTokens {
    apiTokens {
      id
      name
      expiresAt
      lastUsedAt
    }
  }
`);

const CreateToken = graphql(`
  mutation CreateApiToken($name: String!, $days: Int) {
    createApiToken(name: $name, days: $days) {
      id
      name
      token
    }
  }
`);

const RevokeToken = graphql(`
  mutation RevokeApiToken($id: ID!) {
    revokeApiToken(id: $id) {
      id
    }
  }
`);

type Token = ResultOf<typeof TokensQuery>['apiTokens'][number];

const describeExpiry = ({ expiresAt }: Token): string =>
  new Date(expiresAt) > new Date() ? formatMoment(expiresAt) : 'Expired';

export function TokensPanel(): ReactNode {
  const tokens = useData(TokensQuery, {});
  const [change, error] = useChange(tokens.refetch);
  const [issued, setIssued] = useState<ResultOf<typeof CreateToken>['createApiToken']>();

  async function create({ name, days }: Record<string, string>): Promise<void> {
    setIssued((await change(CreateToken, { name, days: Number(days) }))?.createApiToken);
  }

  function revoke({ id, name }: Token): void {
    if (confirm(`Revoke “${name}”? Whatever uses it stops working.`)) void change(RevokeToken, { id });
  }

  const columns: Column<Token>[] = [
    { title: 'Name', kind: 'wraps', cell: ({ name }) => name },
    { title: 'Expires', exported: ({ expiresAt }) => expiresAt, cell: describeExpiry },
    {
      title: 'Last used',
      exported: ({ lastUsedAt }) => lastUsedAt,
      cell: ({ lastUsedAt }) => (lastUsedAt ? formatMoment(lastUsedAt) : 'Never'),
    },
    {
      title: 'Actions',
      exported: false,
      kind: 'number',
      cell: (token) => (
        <div className={styles.actions}>
          <button className="quiet" aria-label={`Revoke ${token.name}`} onClick={() => revoke(token)}>
            Revoke
          </button>
        </div>
      ),
    },
  ];

  return (
    <Panel title="API tokens">
      <p>
        A token lets a script or the command line act as you. Give it as <code>LOBSCOPE_TOKEN</code>.
      </p>
      <AccountForm button="Create token" onSubmit={create}>
        <Input label="What it is for" name="name" maxLength={100} autoComplete="off" />
        <Input label="Days until it expires" name="days" type="number" min={1} max={366} defaultValue={90} />
      </AccountForm>
      <Failure error={error} />
      <Loaded from={tokens}>
        {({ apiTokens }) => (
          <>
            {issued && apiTokens.some(({ id }) => id === issued.id) && (
              <SecretNotice secret={issued.token}>This is the token “{issued.name}”.</SecretNotice>
            )}
            {apiTokens.length > 0 && (
              <Table label="Tokens" columns={columns} items={apiTokens} keyOf={({ id }) => id} />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
