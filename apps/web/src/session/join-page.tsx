import { useEffect, useState, type ReactNode } from 'react';
import { AccountForm, EmailInput, NameInput, NewPasswordInput } from '@/accounts/account-form';
import { ROLE_MEANINGS } from '@/accounts/roles';
import { Notice } from '@/ui/notice';
import { authRequest } from './auth-request';
import { EntrancePage } from './entrance-page';
import { changeSession, type Role } from './session';

interface Invitation {
  readonly role: Role;
  /** Whose password it resets. */
  readonly person: { readonly name: string; readonly email: string | null } | null;
}

export function JoinPage({ token, onDone }: { token: string; onDone: () => void }): ReactNode {
  const [invitation, setInvitation] = useState<Invitation | Error>();
  useEffect(() => void authRequest<Invitation>('invitation', { token }).then(setInvitation, setInvitation), [token]);

  if (!invitation) return null;
  if (invitation instanceof Error) {
    return (
      <EntrancePage title="This link does not work">
        <Notice tone="danger">{invitation.message}</Notice>
        <button onClick={onDone}>Go on without it</button>
      </EntrancePage>
    );
  }
  const { role, person } = invitation;
  return (
    <EntrancePage title={person ? 'Set your password' : 'Join this server'}>
      {!person && (
        <p>
          Your role will be {role}. {ROLE_MEANINGS[role]}
        </p>
      )}
      <AccountForm
        button={person ? 'Set password' : 'Join'}
        onSubmit={(values) => changeSession('join', { ...values, token }).then(onDone)}
      >
        <NameInput value={person?.name} />
        <EmailInput value={person?.email} />
        <NewPasswordInput />
      </AccountForm>
    </EntrancePage>
  );
}
