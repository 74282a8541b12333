'use client';

import { usePathname } from 'next/navigation';
import { Suspense, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Provider } from 'urql';
import { createClient } from '@/api/client';
import { ModelTitles } from '@/models/model-titles';
import { Shell } from '@/shell/shell';
import { Notice } from '@/ui/notice';
import { EntrancePage } from './entrance-page';
import { JoinPage } from './join-page';
import { shareToken, subscribeToLinks, takeOpenedLink } from './links';
import { changeSession, refreshSession, useSession } from './session';
import { SignInPage } from './sign-in-page';
import { SignedIn } from './viewer';

interface Props {
  children: ReactNode;
}

export function SessionGate({ children }: Props): ReactNode {
  return /^\/shared\/?$/.test(usePathname()) ? <GuestGate>{children}</GuestGate> : <PersonGate>{children}</PersonGate>;
}

function GuestGate({ children }: Props): ReactNode {
  const token = useSyncExternalStore(subscribeToLinks, shareToken, () => undefined);
  if (token === undefined) return null;
  return (
    <Dashboard key={token} shareToken={token}>
      {children}
    </Dashboard>
  );
}

function PersonGate({ children }: Props): ReactNode {
  const { session, error } = useSession();
  const [joinToken, setJoinToken] = useState<string>();
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    const refresh = (): void => void refreshSession();
    async function enter(): Promise<void> {
      const link = takeOpenedLink();
      if (link) setJoinToken(link.kind === 'join' ? link.token : undefined);
      if (link?.kind !== 'token') return refresh();
      try {
        await changeSession('owner-link', { token: link.token });
        setRefusal(undefined);
      } catch (failure) {
        setRefusal((failure as Error).message);
        refresh();
      }
    }
    void enter();
    const unsubscribe = subscribeToLinks(() => void enter());
    // Another tab may have signed in or out meanwhile.
    addEventListener('focus', refresh);
    return () => {
      unsubscribe();
      removeEventListener('focus', refresh);
    };
  }, []);

  if (joinToken) return <JoinPage key={joinToken} token={joinToken} onDone={() => setJoinToken(undefined)} />;
  if (!session) {
    return (
      error && (
        <EntrancePage title="Sign in">
          <Notice tone="danger">{error}</Notice>
        </EntrancePage>
      )
    );
  }
  if (!session.person) return <SignInPage session={session} refusal={refusal} />;
  return (
    <SignedIn value={session.person}>
      <Dashboard key={session.person.id}>{children}</Dashboard>
    </SignedIn>
  );
}

function Dashboard({ shareToken, children }: Props & { shareToken?: string }): ReactNode {
  const [client] = useState(() => createClient(shareToken));
  return (
    <Provider value={client}>
      <ModelTitles>
        <Shell>
          <Suspense>{children}</Suspense>
        </Shell>
      </ModelTitles>
    </Provider>
  );
}
