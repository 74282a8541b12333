import Link from 'next/link';
import { Keyed } from '@/charts/legend';
import { routes } from '@/routes';
import type { Grouping } from '@/scores/groupings';
import { Caveats } from '@/ui/badge';
import { formatCount, formatGain, formatScore } from '@/ui/format';
import type { Column } from '@/ui/table';
import styles from './compare.module.css';
import type { Metric } from './comparison-query';
import type { Line } from './score-plot';
import { runsBehind } from './series';
import { gainOf, METRIC_TITLES, nounOf, ruleScore, type StudyTerms } from './study-terms';

const GROUP_NOUNS: Record<Grouping, string> = { stock: 'Stock', sector: 'Sector', all: 'Stocks' };

const shown = (value: number | null, format = formatScore): string => (value === null ? '–' : format(value));

export function scoreColumns(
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
      kind: by === 'sector' ? 'wraps' : undefined,
      cell: ({ title, scores }) => (
        <>
          <span className={styles.group}>
            {title} {by !== 'stock' && <small>({formatCount(scores.stocks.length)})</small>}
          </span>{' '}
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
    ...terms.metrics.map(figure),
    ...terms.rules.map(({ name, title }): Column<Line> => ({
      title,
      group,
      kind: 'number',
      exported: false,
      cell: ({ scores }) => <span className={styles.soft}>{shown(ruleScore(scores, name, chosen))}</span>,
    })),
    {
      title: 'Gain',
      kind: 'number',
      cell: ({ scores }) => shown(gainOf(scores, chosen, terms), formatGain),
      exported: ({ scores }) => ({ [`${chosen} gain`]: gainOf(scores, chosen, terms) }),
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
    ...(view.singles ? [eachSeed] : []),
  ];
}
