import Link from 'next/link';
import type { ReactNode } from 'react';
import { Keyed } from '@/charts/legend';
import { routes } from '@/routes';
import { groupName, GROUPING_TITLES, sortGroups, type Grouping } from '@/scores/groupings';
import { Caveats } from '@/ui/badge';
import { formatCount, formatGain, formatScore } from '@/ui/format';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { useChoice, useHorizon, useMetric, useSingleRuns } from './choices';
import styles from './compare.module.css';
import type { Comparison, Metric } from './comparison-query';
import { ScorePlot, type Line } from './score-plot';
import { runsBehind, type Series } from './series';
import { gainOf, METRIC_TITLES, nounOf, ruleScore, termsOf, type StudyTerms } from './study-terms';

const LINES_PER_PAGE = 24;
const GROUP_NOUNS: Record<Grouping, string> = { stock: 'Stock', sector: 'Sector', all: 'Stocks' };

const shown = (value: number | null, format = formatScore): string => (value === null ? '–' : format(value));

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
        {...{ groups: page, scaleOver: lines, horizon, metric, terms, singles }}
      />
      {pager}
      <Table
        label={`Scores ${subject}`}
        columns={columnsOf(by, metric, terms, { singles: singles && hasSeeds, lines })}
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

function columnsOf(
  by: Grouping,
  chosen: Metric,
  terms: StudyTerms,
  view: { singles: boolean; lines: Line[] },
): Column<Line>[] {
  const isMixed = new Set(view.lines.map(({ scores }) => scores.simulated)).size > 1;
  const figure = (metric: Metric): Column<Line> => ({
    title: METRIC_TITLES[metric],
    kind: 'number',
    cell: ({ scores }) => (
      <>
        <span className={metric === chosen ? styles.chosen : undefined}>{shown(scores[metric])}</span>
        {scores.seedSd[metric] !== null && <small> ±{formatScore(scores.seedSd[metric])}</small>}
      </>
    ),
    exported: ({ scores }) => ({
      [metric]: scores[metric],
      [`${metric} sd`]: scores.seedSd[metric],
      ...Object.fromEntries(terms.rules.map(({ name }) => [`${name} ${metric}`, ruleScore(scores, name, metric)])),
    }),
  });
  const group = `Baselines’ ${nounOf(chosen)}`;
  const eachSeed: Column<Line> = {
    title: `Each seed’s ${nounOf(chosen)}`,
    kind: 'wraps',
    cell: ({ scores }) => (
      <div className={styles.seeds}>
        {scores.bySeed.map(({ seed, runId, [chosen]: value }) => (
          <span key={seed}>
            <small>{seed}:</small>{' '}
            {runId ? (
              <Link href={routes.run(runId)} prefetch={false}>
                {shown(value)}
              </Link>
            ) : (
              shown(value)
            )}
          </span>
        ))}
      </div>
    ),
    exported: ({ scores }) => scores.bySeed.map(({ seed, [chosen]: value }) => `${seed}: ${value}`).join('; '),
  };
  return [
    {
      title: GROUP_NOUNS[by],
      cell: ({ title, scores }) => (
        <>
          {title} {by !== 'stock' && <small>({formatCount(scores.stocks.length)})</small>}{' '}
          <Caveats simulated={isMixed && scores.simulated} cutShort={scores.runsCutShort > 0} />
        </>
      ),
      exported: ({ title, scores: { horizon, stocks, runsCutShort } }) => {
        return { group: title, horizon, stocks: stocks.length, 'runs cut short': runsCutShort };
      },
    },
    {
      title: 'Series',
      kind: 'wraps',
      cell: ({ series: { name, shape, colour } }) => (
        <div className={styles.name}>
          <Keyed shape={shape} colour={colour}>
            {name}
          </Keyed>
        </div>
      ),
    },
    {
      title: 'Runs',
      kind: 'number',
      cell: ({ series, scores }) => (
        <Link href={runsBehind(series, scores)} prefetch={false}>
          {formatCount(scores.runs)}
        </Link>
      ),
    },
    ...terms.metrics.map(figure),
    ...terms.rules.map(({ name, title }): Column<Line> => ({
      ...{ title, group, kind: 'number', exported: false },
      cell: ({ scores }) => <span className={styles.soft}>{shown(ruleScore(scores, name, chosen))}</span>,
    })),
    {
      title: 'Gain',
      kind: 'number',
      cell: ({ scores }) => shown(gainOf(scores, chosen, terms), formatGain),
      exported: ({ scores }) => ({ [`${chosen} gain`]: gainOf(scores, chosen, terms) }),
    },
    ...(view.singles ? [eachSeed] : []),
  ];
}
