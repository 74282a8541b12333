import type { ReactNode } from 'react';
import { groupName, GROUPING_TITLES, sortGroups, type Grouping } from '@/scores/groupings';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table } from '@/ui/table';
import { useChoice, useHorizon, useMetric, useSingleRuns } from './choices';
import type { Comparison } from './comparison-query';
import { scoreColumns } from './score-columns';
import { ScorePlot, type Line } from './score-plot';
import { warningsOf, type Series } from './series';
import { METRIC_TITLES, termsOf } from './study-terms';

const LINES_PER_PAGE = 24;

export function ScoresPanel({ comparison, series }: { comparison: Comparison; series: readonly Series[] }): ReactNode {
  const terms = termsOf(comparison);
  const [metric, metricControl] = useMetric(comparison);
  const [horizon, horizonControl] = useHorizon(comparison);
  const [singles, singlesControl] = useSingleRuns();
  const levels = { stock: comparison.byStock, sector: comparison.bySector, all: comparison.overall };
  const at = (by: Grouping): Comparison['byStock'] => levels[by].filter((scores) => scores.horizon === horizon);
  const hasMeans = at('all').some(({ stock }) => stock === null);
  const hasSectors = hasMeans && at('sector').some(({ sector }) => sector !== null);
  const groupings = [...(hasSectors ? ['sector'] : []), 'stock', ...(hasMeans ? ['all'] : [])] as Grouping[];
  const [by, byControl] = useChoice('by', 'Grouping', groupings, (each) => GROUPING_TITLES[each]);

  const bySeries = Map.groupBy(at(by), ({ seriesId }) => seriesId);
  const lines = sortGroups(
    series.flatMap((each) =>
      (bySeries.get(each.id) ?? []).map((scores) => ({
        series: each,
        scores,
        group: by === 'all' ? null : scores[by],
      })),
    ),
  ).map((line): Line => ({ ...line, title: groupName(line, by) }));
  const groups = [...Map.groupBy(lines, ({ group }) => group).values()];
  const [page, pager] = usePage(`${by}s`, groups, Math.max(1, Math.floor(LINES_PER_PAGE / bySeries.size)));
  const subject = `${GROUPING_TITLES[by].toLowerCase()}${horizon === null ? '' : `, k = ${horizon}`}`;
  const hasSeeds = lines.some(({ scores }) => scores.bySeed.length > 1);

  return (
    <Panel title="Scores" controls={[hasSeeds && singlesControl, byControl, horizonControl, metricControl]}>
      <ScorePlot
        label={`${METRIC_TITLES[metric]} ${subject}`}
        warnings={warningsOf(
          comparison,
          page.flat().map(({ scores }) => scores),
        )}
        {...{ groups: page, scaleOver: lines, horizon, metric, terms, singles }}
      />
      {pager}
      <Table
        label={`Scores ${subject}`}
        columns={scoreColumns(by, metric, terms, { singles: singles && hasSeeds, lines })}
        items={page.flat()}
        allItems={() => lines}
        keyOf={({ series: { id }, group }) => JSON.stringify([id, group])}
        simulated={({ scores }) => scores.simulated}
      />
      <Note>
        {terms.note} The gain is over {terms.bar}.{' '}
        {hasSeeds
          ? '± is the standard deviation over seeds, which leaves out the noise of the test data: an experiment’s own page has intervals.'
          : 'With one seed, nothing here shows how much of a gap is chance.'}
      </Note>
    </Panel>
  );
}
