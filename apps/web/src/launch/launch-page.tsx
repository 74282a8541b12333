'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { NoStocks } from '@/stocks/no-stocks';
import { EmptyState, NotFound } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { MembersOnly } from '@/ui/members-only';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { useUrlText } from '@/ui/url-state';
import { LaunchForm, type FormProps } from './launch-form';
import { OriginalQuery } from './original';
import { LaunchFormQuery } from './studies';
import { useAllStocks } from './use-all-stocks';

export function LaunchPage(): ReactNode {
  return (
    <MembersOnly task="launch experiments">
      <Launching />
    </MembersOnly>
  );
}

function Launching(): ReactNode {
  const formQuery = useData(LaunchFormQuery, {});
  const stocksQuery = useAllStocks();
  const originalId = useUrlText('clone');
  return (
    <Loaded from={formQuery}>
      {(form) => (
        <Loaded from={stocksQuery}>
          {(stocks) => {
            if (stocks.length === 0) {
              return (
                <>
                  <PageHeader title="Launch an experiment" />
                  <NoStocks />
                </>
              );
            }
            if (originalId) return <Cloning key={originalId} id={originalId} {...form} stocks={stocks} />;
            return <LaunchForm {...form} stocks={stocks} />;
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function Cloning({ id, ...form }: FormProps & { id: string }): ReactNode {
  return (
    <Loaded from={useData(OriginalQuery, { id })}>
      {({ experiment }) => {
        if (!experiment) return <NotFound what="experiment" />;
        const { appliedRun } = experiment.spec;
        if (typeof appliedRun !== 'string') return <LaunchForm {...form} original={experiment} />;
        const toRun = (
          <Link className="button" href={routes.run(appliedRun)}>
            Open the run that trained it
          </Link>
        );
        return (
          <>
            <PageHeader title="Clone an experiment" />
            <Panel>
              <EmptyState title="This one has no settings to clone" actions={toRun}>
                It applies a trained model. Apply that model again from its run.
              </EmptyState>
            </Panel>
          </>
        );
      }}
    </Loaded>
  );
}
