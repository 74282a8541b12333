import type { ReactNode } from 'react';

export function RetryButton(_props: { experimentId: string; failedRuns: number }): ReactNode {
  return null;
}
