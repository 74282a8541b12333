import type { ReactNode } from 'react';
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID } from '@/charts/chart-style';
import styles from '@/charts/charts.module.css';
import { Keyed, Legend } from '@/charts/legend';
import { Marker, type Shape } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { modelColour } from '@/models/model-colour';
import { ModelName } from '@/models/model-name';
import { formatEstimate, formatGain, formatScore } from '@/ui/format';
import { useNarrow } from '@/ui/use-narrow';
import { groupName, type Grouping } from './groupings';
import { BASELINES, metricNoun, type ComparedScore, type Metric } from './scores';

const LINE_PX = 18;
const AXIS_PX = 44;
const LONGEST_NAME = { wide: 28, narrow: 14 };

interface Props {
  /** Of one horizon, sorted by group. */
  scores: readonly ComparedScore[];
  by: Grouping;
  metric: Metric;
}

/** A dot plot: a line for each score with its interval and baselines, and a blank line between groups. */
export function ComparisonChart({ scores, by, metric }: Props): ReactNode {
  const narrow = useNarrow();
  const groups = [...new Set(scores.map(({ group }) => group))];
  const rows = scores.map((score, index) => ({ ...score, y: index + groups.indexOf(score.group) + 1 }));
  const lines = scores.length + groups.length;
  const models = [...new Set(scores.map(({ model }) => model))];

  const names = new Map(
    [...Map.groupBy(rows, ({ group }) => group).values()].map((members) => [
      members[0].y + (members.length - 1) / 2,
      shorten(groupName(members[0], by), LONGEST_NAME[narrow ? 'narrow' : 'wide']),
    ]),
  );
  const figures = new Map(
    rows.map(({ y, test, gain, simulated, cutShort }) => {
      const marks = `${cutShort ? '†' : ''}${simulated ? '‡' : ''}`;
      const bracket = narrow ? '' : `\u00a0(${formatEstimate(gain[metric], formatGain)})`;
      return [y, formatEstimate(test[metric], formatScore) + bracket + marks];
    }),
  );
  const series: { shape: Shape; colour: string; points: { x: number | null; y: number }[] }[] = [
    ...BASELINES.map(({ name, shape, colour }) => ({
      shape,
      colour,
      points: rows.map(({ y, baselines }) => ({ x: baselines[name][metric].value, y })),
    })),
    ...models.map((model) => ({
      shape: 'dot' as const,
      colour: modelColour(model),
      points: rows.filter((row) => row.model === model).map(({ y, test }) => ({ x: test[metric].value, y })),
    })),
  ];
  const intervals = rows.flatMap(({ y, model, test }) => {
    const { low, high } = test[metric];
    return low === null || high === null ? [] : { y, model, low, high };
  });
  const values = [
    ...series.flatMap(({ points }) => points.flatMap(({ x }) => x ?? [])),
    ...intervals.flatMap(({ low, high }) => [low, high]),
  ];
  const title = `Macro ${metricNoun(metric)} on test data`;
  const labelAxis = (labels: Map<number, string>) =>
    ({
      ...BARE_AXIS,
      type: 'number',
      dataKey: 'y',
      domain: [0, lines],
      reversed: true,
      interval: 0,
      width: 'auto',
      tickMargin: 6,
      tick: { ...BARE_AXIS.tick, fill: 'var(--ink)' },
      ticks: [...labels.keys()],
      tickFormatter: (y: number) => labels.get(y) ?? '',
    }) as const;

  return (
    <figure className={styles.chart} aria-label={`${title}. The table below has the same figures.`}>
      <Legend>
        {models.map((model) => (
          <ModelName key={model} model={model} />
        ))}
        {BASELINES.map(({ name, title, shape, colour }) => (
          <Keyed key={name} shape={shape} colour={colour}>
            {title}
          </Keyed>
        ))}
        {intervals.length > 0 && (
          <Keyed shape="solid" colour="var(--ink-soft)">
            95% interval
          </Keyed>
        )}
        {!narrow && <span>In brackets: gain over momentum</span>}
        {scores.some(({ cutShort }) => cutShort) && <span>† Cut short by the time limit</span>}
        {scores.some(({ simulated }) => simulated) && <span>‡ Simulated data</span>}
      </Legend>
      <ScatterChart
        responsive
        accessibilityLayer={false}
        style={{ width: '100%', height: lines * LINE_PX + AXIS_PX + 16 }}
        margin={{ top: 16, right: 2, bottom: 0, left: 2 }}
      >
        <CartesianGrid {...GRID} horizontal={false} />
        <XAxis
          {...AXIS}
          {...roundTicks(values, narrow ? 5 : 12, 0.05)}
          type="number"
          dataKey="x"
          height={AXIS_PX}
          label={axisTitle(title)}
        />
        <YAxis {...labelAxis(names)} />
        <YAxis {...labelAxis(figures)} yAxisId="figures" orientation="right" allowDataOverflow />
        {rows.map(({ y }) => (
          <ReferenceLine key={y} y={y} stroke="var(--line-strong)" strokeDasharray="1 4" />
        ))}
        {intervals.map(({ y, model, low, high }) => (
          <ReferenceLine
            key={y}
            stroke={modelColour(model)}
            strokeWidth={2}
            segment={[
              { x: low, y },
              { x: high, y },
            ]}
          />
        ))}
        {series.map(({ shape, colour, points }, index) => (
          <Scatter
            key={index}
            data={points}
            isAnimationActive={false}
            shape={({ cx, cy }) => <Marker shape={shape} colour={colour} x={cx} y={cy} />}
          />
        ))}
      </ScatterChart>
    </figure>
  );
}

/** Recharts wraps a label at its spaces, which would run into the next line. */
function shorten(name: string, longest: number): string {
  const letters = [...name.replaceAll(' ', '\u00a0')];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : letters.join('');
}
