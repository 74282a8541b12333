'use client';

import type { ReactNode } from 'react';
import { useData } from '@/api/use-data';
import { NoStocks } from '@/stocks/no-stocks';
import { sortStocks } from '@/stocks/stock-fields';
import { Loaded } from '@/ui/loaded';
import { MembersOnly } from '@/ui/members-only';
import { PageHeader } from '@/ui/page-header';
import { Segmented } from '@/ui/segmented';
import { setUrlValues, useUrlText } from '@/ui/url-state';
import { LaunchForm } from './launch-form';
import { LaunchFormQuery } from './studies';

export function LaunchPage(): ReactNode {
  return (
    <MembersOnly task="launch experiments">
      <Launching />
    </MembersOnly>
  );
}

function Launching(): ReactNode {
  const query = useData(LaunchFormQuery, {});
  const asked = useUrlText('study');
  return (
    <Loaded from={query}>
      {({ studies, stocks, backends }) => {
        const study = studies.find(({ name }) => name === asked) ?? studies[0];
        return (
          <>
            <PageHeader
              title="Launch an experiment"
              summary={study.description}
              actions={
                <Segmented
                  label="Study"
                  choices={studies.map(({ name }) => name)}
                  titleOf={(name) => studies.find((each) => each.name === name)?.title ?? name}
                  value={study.name}
                  onChange={(name) => setUrlValues({ study: name })}
                />
              }
            />
            {stocks.length > 0 ? (
              <LaunchForm key={study.name} study={study} stocks={sortStocks(stocks)} backends={backends} />
            ) : (
              <NoStocks />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
