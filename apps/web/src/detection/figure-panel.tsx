import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, ErrorBar, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, BARE_AXIS, GRID, TOOLTIP } from '@/charts/chart-style';
import styles from '@/charts/charts.module.css';
import { Keyed, Legend } from '@/charts/legend';
import { roundTicks } from '@/charts/round-ticks';
import { seriesColour } from '@/charts/series-colour';
import { formatScore } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { useNarrow } from '@/ui/use-narrow';
import type { Figure } from './report-query';

/** More groups than this have no room for their names side by side. */
const MOST_UPRIGHT_GROUPS = 10;
const LYING_BAR_PX = 9;

interface Group {
  readonly name: string;
  readonly cells: Figure['rows'][number];
}

function whiskers({ value, low, high }: Group['cells'][number]): [number, number] | undefined {
  return value === null || low === null || high === null ? undefined : [value - low, high - value];
}

/** A table as grouped bars: a group for each row, and a bar for each column of values. */
export function FigurePanel({
  figure: { title, note, paperFigure, labelColumns, columns, rows },
}: {
  figure: Figure;
}): ReactNode {
  const lying = useNarrow() || rows.length > MOST_UPRIGHT_GROUPS;
  const bars = columns.slice(labelColumns).map(({ group, title }) => (group ? `${group}: ${title}` : title));
  const groups = rows.map((row): Group => ({
    name: row
      .slice(0, labelColumns)
      .map(({ text }) => text)
      .join(', '),
    cells: row.slice(labelColumns),
  }));
  const names = { ...AXIS, type: 'category', dataKey: 'name', interval: 0 } as const;
  const scores = { ...BARE_AXIS, ...roundTicks([0, 1], 5, 1), type: 'number' } as const;
  return (
    <Panel title={`Figure ${paperFigure}: ${title}`}>
      <figure className={styles.chart}>
        <Legend>
          {bars.map((name, index) => (
            <Keyed key={name} shape="bar" colour={seriesColour(index)}>
              {name}
            </Keyed>
          ))}
        </Legend>
        <BarChart
          responsive
          aria-label={title}
          data={groups}
          layout={lying ? 'vertical' : 'horizontal'}
          barGap={1}
          maxBarSize={44}
          barCategoryGap={lying ? 7 : '14%'}
          style={{ width: '100%', height: lying ? groups.length * (bars.length * LYING_BAR_PX + 22) + 44 : 280 }}
          margin={{ top: 14, right: 12, bottom: 0, left: 0 }}
        >
          <CartesianGrid {...GRID} vertical={lying} horizontal={!lying} />
          <XAxis {...(lying ? scores : names)} />
          <YAxis {...(lying ? names : scores)} width={lying ? 100 : 36} />
          <Tooltip
            {...TOOLTIP}
            cursor={{ fill: 'var(--surface-sunken)' }}
            itemSorter={({ name }) => bars.indexOf(String(name))}
            formatter={(value) => formatScore(Number(value))}
          />
          {bars.map((name, index) => (
            <Bar
              key={name}
              name={name}
              dataKey={({ cells }: Group) => cells[index].value}
              fill={seriesColour(index)}
              isAnimationActive={false}
            >
              <ErrorBar
                dataKey={({ cells }: Group) => whiskers(cells[index])}
                width={2}
                strokeWidth={1}
                stroke="var(--ink)"
                isAnimationActive={false}
              />
            </Bar>
          ))}
        </BarChart>
      </figure>
      <Note>
        {note} {rows.flat().some(whiskers) && 'Whiskers are 95% intervals. '}Its numbers are among the tables below.
      </Note>
    </Panel>
  );
}
