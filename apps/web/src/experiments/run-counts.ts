import { graphql, type ResultOf } from '@/api/graphql';
import { countOf, formatCount } from '@/ui/format';

export const RunCountsFields = graphql(`
  fragment RunCountsFields on RunCounts {
    total
    finished
    running
    queued
    failed
    cancelled
  }
`);

/** Like "3 finished, 1 running", or just "4 runs" where all are alike and the status says the rest. */
export function describeRunCounts(counts: ResultOf<typeof RunCountsFields>): string {
  const present = (['finished', 'running', 'queued', 'failed', 'cancelled'] as const).filter(
    (status) => counts[status],
  );
  if (present.length < 2) return countOf(counts.total, 'run');
  return present.map((status) => `${formatCount(counts[status])} ${status}`).join(', ');
}
