import type { ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import type { PriceRun } from '@/runs/live-runs';
import { ComparisonChart } from '@/scores/comparison-chart';
import { ComparisonTable } from '@/scores/comparison-table';
import { BASELINES_NOTE } from '@/scores/scores';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { comparedScores } from './compared-scores';
import type { Report } from './report-query';
import { useView } from './view-choice';

const ROWS_PER_PAGE = 16;

interface Props {
  report: Report | undefined;
  stale: boolean;
  runs: readonly PriceRun[];
}

export function ComparisonPanel({ report, stale, runs }: Props): ReactNode {
  const [view, controls] = useView(runs);
  const { by, metric, horizon } = view;
  const groups = [...Map.groupBy(report ? comparedScores(report, runs, view) : [], ({ group }) => group).values()];
  const [page, pager] = usePage('groups', groups, Math.ceil(ROWS_PER_PAGE / (groups.at(0)?.length ?? 1)));
  const scores = page.flat();
  return (
    <Panel title="Comparison" controls={controls}>
      {scores.length === 0 ? (
        <p>
          {whyEmpty(
            runs.filter((run) => run.horizon === horizon),
            stale,
          )}
        </p>
      ) : (
        <>
          <ComparisonChart scores={scores} by={by} metric={metric} />
          <ComparisonTable scores={scores} by={by} metric={metric} />
          {pager}
          <Note>
            Macro averages over down, flat and up, at k = {horizon}, with 95% intervals where there is enough data. A
            stock’s seeds are pooled
            {by !== 'stock' && ', and each stock counts equally'}. Gain is over momentum. {BASELINES_NOTE}
          </Note>
        </>
      )}
    </Panel>
  );
}

function whyEmpty(runs: readonly PriceRun[], stale: boolean): string {
  const ended = runs.every(hasEnded);
  if (!runs.some(({ status }) => status === 'finished')) {
    return ended ? 'No run finished, so there are no scores.' : 'Scores appear as runs finish.';
  }
  if (stale) return 'Comparing the finished runs…';
  return `Models are compared once all of them have finished the same stock and seed${ended ? ', and none did' : ''}. Each finished run’s own score is under Runs.`;
}
