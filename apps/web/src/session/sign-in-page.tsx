import type { ReactNode } from 'react';
import { AccountForm, EmailInput, Input } from '@/accounts/account-form';
import { Failure } from '@/ui/failure';
import { Note } from '@/ui/layout';
import { EntrancePage } from './entrance-page';
import { openLink, readLink } from './links';
import { changeSession, type Session } from './session';

export function SignInPage({ session, refusal }: { session: Session; refusal?: string }): ReactNode {
  return (
    <EntrancePage title="Sign in">
      <Failure error={refusal} />
      {session.isGroup ? (
        <>
          <AccountForm button="Sign in" onSubmit={(login) => changeSession('sign-in', login)}>
            <EmailInput />
            <Input label="Password" name="password" type="password" autoComplete="current-password" />
          </AccountForm>
          <Note>
            Forgotten it? An owner can make you a link, and so can <code>lobscope recover</code> on the server.
          </Note>
          <details>
            <summary>I have a link</summary>
            <LinkForm button="Open link" />
          </details>
        </>
      ) : (
        <>
          <p>
            Open the sign-in link that <code>npm start</code> or <code>lobscope serve</code> prints, or paste it here.
            On a shared server, <code>lobscope recover</code> prints one.
          </p>
          <LinkForm button="Sign in" />
        </>
      )}
    </EntrancePage>
  );
}

function LinkForm({ button }: { button: string }): ReactNode {
  function submit({ link }: Record<string, string>): void {
    if (!readLink(link)) throw new Error('Paste the whole link, or the token alone.');
    openLink(link);
  }

  return (
    <AccountForm button={button} onSubmit={submit}>
      <Input label="Sign-in link or token" name="link" type="password" autoComplete="off" />
    </AccountForm>
  );
}
