'use client';

import { Suspense, useMemo, type ReactNode } from 'react';
import { Provider } from 'urql';
import { createClient } from '@/api/client';
import { ModelTitles } from '@/models/model-titles';
import { Shell } from '@/shell/shell';
import { SignInPage } from './sign-in-page';
import { TOKEN_KEY } from './storage-keys';
import { useStoredValue } from './stored-value';
import { REJECTED } from './token';

export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const token = useStoredValue(TOKEN_KEY);
  const client = useMemo(() => (token ? createClient(token) : undefined), [token]);
  if (token === undefined) return null;
  if (!client) return <SignInPage rejected={token === REJECTED} />;
  return (
    <Provider key={token} value={client}>
      <ModelTitles>
        <Shell>
          <Suspense>{children}</Suspense>
        </Shell>
      </ModelTitles>
    </Provider>
  );
}
