import type { ReactNode } from 'react';

/** One experiment's runs, sorted, filtered and paged on the server. It asks again when `revision` changes. */
export function ExperimentRuns(_props: {
  experimentId: string;
  study: string;
  sector?: string;
  stock?: string;
  revision: string | number;
}): ReactNode {
  return null;
}
