'use client';

import type { ReactNode } from 'react';
import { isDenial } from '@/api/errors';
import { useData } from '@/api/use-data';
import { ExperimentQuery } from '@/experiments/experiment-query';
import { ExperimentView } from '@/experiments/experiment-view';
import { LoadedRun } from '@/runs/run-page';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { useUrlText } from '@/ui/url-state';

/** What a share link opens: an experiment, or one of its runs. */
export function SharedPage(): ReactNode {
  const query = useData(ExperimentQuery, { id: useUrlText('id'), isGuest: true });
  const runId = useUrlText('run');
  if (isDenial(query.codes)) {
    return (
      <EmptyState title="This link does not work">
        It is incomplete or was revoked, or its experiment was deleted. Ask whoever sent it for another.
      </EmptyState>
    );
  }
  return (
    <Loaded from={query}>
      {({ experiment }) =>
        runId ? <LoadedRun id={runId} /> : experiment && <ExperimentView experiment={experiment} />
      }
    </Loaded>
  );
}
