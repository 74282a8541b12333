import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import type { LiveRun } from '@/runs/live-runs';
import { ComparisonChart } from '@/scores/comparison-chart';
import { ComparisonTable } from '@/scores/comparison-table';
import { GROUPING_TITLES, GROUPINGS, sortGroups, type Grouping } from '@/scores/groupings';
import { BASELINES_NOTE, METRIC_TITLES, ScoreGroupFields, type Metric } from '@/scores/scores';
import { countOf, formatCount } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';
import { useHorizon } from './horizon-choice';

const METRIC_CHOICES: Metric[] = ['f1', 'precision', 'recall'];

const ScoresQuery = graphql(
  `
    query Scores($id: ID!, $by: Grouping!) {
      experiment(id: $id) {
        scores(by: $by) {
          ...ScoreGroupFields
        }
      }
    }
  `,
  [ScoreGroupFields],
);

interface Props {
  experimentId: string;
  runs: readonly LiveRun[];
}

export function ComparisonPanel({ experimentId, runs }: Props): ReactNode {
  const [by, setBy] = useUrlChoice('by', GROUPINGS);
  const [metric, setMetric] = useUrlChoice('metric', METRIC_CHOICES);
  const [horizon, horizonControl] = useHorizon(runs);
  const shown = runs.filter((run) => run.horizon === horizon);
  return (
    <Panel
      title="Comparison"
      controls={
        <>
          {horizonControl}
          <Segmented
            label="Grouping"
            choices={GROUPINGS}
            titleOf={(choice) => GROUPING_TITLES[choice]}
            value={by}
            onChange={setBy}
          />
          <Segmented
            label="Metric"
            choices={METRIC_CHOICES}
            titleOf={(choice) => METRIC_TITLES[choice]}
            value={metric}
            onChange={setMetric}
          />
        </>
      }
    >
      {/* Keyed, so that one grouping's scores never show under another's name. */}
      <Comparison key={`${by} ${horizon}`} {...{ experimentId, by, metric, horizon }} runs={shown} />
    </Panel>
  );
}

function Comparison({
  experimentId,
  runs,
  by,
  metric,
  horizon,
}: Props & { by: Grouping; metric: Metric; horizon: number }): ReactNode {
  const finished = runs.filter(({ status }) => status === 'finished').length;
  const query = useData(ScoresQuery, { id: experimentId, by }, { revision: finished });
  if (finished === 0) {
    return <p>{runs.every(hasEnded) ? 'No run finished, so there are no scores.' : 'Scores appear as runs finish.'}</p>;
  }
  return (
    <Loaded from={query}>
      {({ experiment }) => {
        const scores = sortGroups(experiment?.scores.filter((score) => score.horizon === horizon) ?? []);
        return (
          scores.length > 0 && (
            <>
              <ComparisonChart scores={scores} by={by} metric={metric} />
              <ComparisonTable scores={scores} by={by} metric={metric} />
              <Note>
                {finished < runs.length && (
                  <strong>
                    From {formatCount(finished)} of {countOf(runs.length, 'run')}.{' '}
                  </strong>
                )}
                Macro averages over down, flat and up, {countOf(horizon, 'tick')} ahead. A stock’s seeds are pooled
                {by !== 'stock' && ', and each stock counts equally'}. Gain is over momentum. {BASELINES_NOTE}
              </Note>
            </>
          )
        );
      }}
    </Loaded>
  );
}
