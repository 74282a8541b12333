import type { ReactNode } from 'react';

export function ShareButton(_props: { experimentId: string }): ReactNode {
  return null;
}
