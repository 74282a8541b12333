'use client';

import Link from 'next/link';
import { useEffect, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { RunCountsFields } from '@/experiments/run-counts';
import { routes } from '@/routes';
import { FilterChips } from '@/run-table/filter-chips';
import { useUrlFilter, writeFilter, type RunFilter } from '@/run-table/url-filter';
import { Caveats } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { capitalised, countOf, formatCount } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Segmented } from '@/ui/segmented';
import { pushUrlValues, useUrlText } from '@/ui/url-state';
import { ComparisonQuery, type Comparison } from './comparison-query';
import { CurvesPanel } from './curves-panel';
import { ExperimentChooser } from './experiment-chooser';
import { HeatPanel } from './heat-panel';
import { CoverageNotice, SamplesNotice, UnscoredNotice } from './notices';
import { ScoresPanel } from './scores-panel';
import { useLooks } from './series';
import { SeriesPanel } from './series-panel';

const CountsQuery = graphql(
  `
    query ComparedRunCounts($filter: RunFilter!) {
      countRuns(filter: $filter) {
        ...RunCountsFields
      }
    }
  `,
  [RunCountsFields],
);

const studyTitle = (study: string): string => `${capitalised(study)} runs`;
const chooseStudy = (study: string): void => pushUrlValues({ study });

export function ComparePage(): ReactNode {
  const [isGiven, filter] = [useUrlText('filter') !== '', useUrlFilter()];
  return isGiven && filter ? <FilteredRuns filter={filter} /> : <ExperimentChooser isDamaged={isGiven} />;
}

function FilteredRuns({ filter }: { filter: RunFilter }): ReactNode {
  const without = useUrlText('without').split(',').filter(Boolean);
  const query = useData(ComparisonQuery, { filter, study: useUrlText('study') || null, without });
  const comparison = query.error ? undefined : query.data?.comparison;
  const studies = comparison?.studies ?? [];
  const chosen = { ...filter, ...(comparison?.study && studies.length > 1 && { study: comparison.study }) };
  const unfinished = comparison ? comparison.runCounts.queued + comparison.runCounts.running : 0;
  const change = (
    <Link className="button" href={routes.runs(chosen)}>
      Choose in the run table
    </Link>
  );
  return (
    <>
      <PageHeader
        title="Compare"
        badges={
          <Caveats
            simulated={comparison?.byStock.some(({ simulated }) => simulated)}
            cutShort={comparison?.byStock.some(({ runsCutShort }) => runsCutShort > 0)}
          />
        }
        summary={comparison && summarise(comparison)}
        actions={
          <>
            {comparison?.study && (
              <Segmented
                label="Study"
                choices={studies}
                titleOf={studyTitle}
                value={comparison.study}
                onChange={chooseStudy}
              />
            )}
            {change}
          </>
        }
      />
      <FilterChips
        filter={filter}
        onChange={(changed) => pushUrlValues({ filter: writeFilter(changed) })}
        titleOf={(id) => comparison?.experiments.find((each) => each.id === id)?.name}
      />
      {comparison && unfinished > 0 && !query.fetching && (
        <Following filter={chosen} counts={comparison.runCounts} onChange={query.refetch} />
      )}
      {query.codes.includes('TOO_LARGE') ? (
        <EmptyState title="Too many to compare">{query.error}</EmptyState>
      ) : (
        <Loaded from={query}>
          {({ comparison }) => <Findings comparison={comparison} filter={chosen} without={without} />}
        </Loaded>
      )}
    </>
  );
}

function summarise({ series, experiments, runCounts }: Comparison): string | undefined {
  if (series.length === 0) return undefined;
  const source = experiments.length === 1 ? experiments[0].name : countOf(experiments.length, 'experiment');
  return `${countOf(runCounts.finished, 'finished run')} in ${formatCount(series.length)} series, from ${source}`;
}

/** Only the counts are polled, since the comparison costs far more and changes only with them. */
function Following(props: { filter: RunFilter; counts: Comparison['runCounts']; onChange: () => void }): ReactNode {
  const { filter, counts, onChange } = props;
  const now = useData(CountsQuery, { filter }, { pollWhile: () => true }).data?.countRuns ?? counts;
  const hasChanged = (['total', 'finished', 'failed', 'cancelled'] as const).some((name) => now[name] !== counts[name]);
  useEffect(() => {
    if (hasChanged) onChange();
  }, [hasChanged, onChange]);
  return null;
}

function Findings({
  comparison,
  filter,
  without,
}: {
  comparison: Comparison;
  filter: RunFilter;
  without: string[];
}): ReactNode {
  const { studies, study, runCounts } = comparison;
  const series = useLooks(comparison);
  if (runCounts.total === 0 && studies.length < 2) {
    const start = (
      <Link className="button" href={routes.compare()}>
        Choose experiments
      </Link>
    );
    return (
      <EmptyState title="No runs match" actions={start}>
        They may have been deleted, or the filter may be too narrow.
      </EmptyState>
    );
  }
  if (study === null) {
    const choices = studies.map((each) => (
      <button key={each} onClick={() => chooseStudy(each)}>
        Compare the {each} runs
      </button>
    ));
    return (
      <EmptyState title="These runs are of different studies" actions={choices}>
        Their scores measure different things, so choose one.
      </EmptyState>
    );
  }
  const compared = series.filter((each) => each.compared);
  return (
    <>
      <SamplesNotice differences={comparison.sampleDifferences} />
      <CoverageNotice coverage={comparison.coverage} />
      <UnscoredNotice counts={runCounts} filter={filter} />
      {series.length === 0 ? (
        <EmptyState title="No run has finished">Only finished runs have scores to compare.</EmptyState>
      ) : (
        <SeriesPanel comparison={comparison} series={series} without={without} />
      )}
      {compared.length > 0 && (
        <>
          <ScoresPanel comparison={comparison} series={compared} />
          <HeatPanel comparison={comparison} series={compared} />
          <CurvesPanel comparison={comparison} series={compared} />
        </>
      )}
    </>
  );
}
