import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { Wordmark } from '@/shell/wordmark';
import { Field } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import styles from './sign-in-page.module.css';
import { findToken, signIn } from './token';

export function SignInPage({ rejected }: { rejected: boolean }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const token = findToken(pasted);
    if (token) signIn(token);
    else setError('Paste the whole link, which ends in #token=…, or the token alone.');
  }

  return (
    <main className={styles.page}>
      <Wordmark />
      <Panel>
        <h1>Sign in</h1>
        <p>
          Open the sign-in link that <code>npm start</code> prints in the terminal, or paste it here.
        </p>
        {rejected && <Notice tone="danger">The server did not accept that token. Use the link it printed last.</Notice>}
        <form className={styles.form} onSubmit={submit}>
          <Field label="Sign-in link or token" error={error}>
            {(control) => (
              <input
                {...control}
                type="password"
                autoComplete="off"
                autoFocus
                value={pasted}
                onChange={(event) => setPasted(event.target.value)}
              />
            )}
          </Field>
          <button className="primary">Sign in</button>
        </form>
      </Panel>
    </main>
  );
}
