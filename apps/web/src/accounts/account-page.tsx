'use client';

import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useChange } from '@/api/use-change';
import { useData } from '@/api/use-data';
import { changeSession, refreshSession } from '@/session/session';
import { Failure } from '@/ui/failure';
import { Columns } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { AccountForm, EmailInput, Input, NameInput, NewPasswordInput } from './account-form';
import { ROLE_MEANINGS } from './roles';
import { TokensPanel } from './tokens-panel';

const MeQuery = graphql(`
  query Me {
    me {
      name
      email
      role
    }
  }
`);

const RenameMe = graphql(`
  mutation RenameMe($name: String!) {
    renameMe(name: $name) {
      id
    }
  }
`);

export function AccountPage(): ReactNode {
  const account = useData(MeQuery, {});
  const [change, error] = useChange(() => void refreshSession());

  async function setPassword(values: Record<string, string>): Promise<string> {
    await changeSession('password', values);
    account.refetch();
    return 'Saved. Your other browsers are signed out.';
  }

  return (
    <Loaded from={account}>
      {({ me }) => (
        <>
          <PageHeader title="Your account" summary={ROLE_MEANINGS[me.role]} />
          <Columns>
            <Panel title="Profile">
              <p>Your name stands beside what you launch.</p>
              <AccountForm
                button="Save name"
                onSubmit={async ({ name }) => (await change(RenameMe, { name })) && 'Saved.'}
              >
                <NameInput value={me.name} />
                <Failure error={error} />
              </AccountForm>
            </Panel>
            <Panel title="Signing in">
              {!me.email && (
                <p>
                  You sign in by the link that the server prints. A password takes its place: that link and its token
                  then stop working, so give your scripts an API token.
                </p>
              )}
              <AccountForm button="Set password" onSubmit={setPassword}>
                <EmailInput value={me.email} />
                {me.email && (
                  <Input
                    label="Current password"
                    name="currentPassword"
                    type="password"
                    autoComplete="current-password"
                  />
                )}
                <NewPasswordInput />
              </AccountForm>
            </Panel>
          </Columns>
          <TokensPanel />
        </>
      )}
    </Loaded>
  );
}
