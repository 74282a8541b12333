import { memo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID, sideTitle, TOOLTIP } from '@/charts/chart-style';
import { Figure, type LegendEntry } from '@/charts/figure';
import { DASHES, LINE_DASHES, Marker } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { useModelTitle } from '@/models/model-titles';
import { formatScore } from '@/ui/format';
import type { Trace } from './traces';

/** Past this many traces, lines fade so that their spread shows, and lose their tooltip. */
const FEW_TRACES = 8;

const MEASURES = {
  f1: { title: 'Validation F1', lines: [{ field: 'validationF1', title: 'Validation F1', dashes: undefined }] },
  validationLoss: {
    title: 'Validation loss',
    lines: [{ field: 'validationLoss', title: 'Validation', dashes: undefined }],
  },
  losses: {
    title: 'Loss',
    lines: [
      { field: 'trainLoss', title: 'Training', dashes: DASHES },
      { field: 'validationLoss', title: 'Validation', dashes: undefined },
    ],
  },
} as const;

const LOSS_KEYS: LegendEntry[] = [
  { title: 'Validation', shape: 'solid', colour: 'var(--ink-soft)' },
  { title: 'Training', shape: 'dashed', colour: 'var(--ink-soft)' },
];

const KEPT_KEY: LegendEntry = { title: 'Weights scored', shape: 'dotted', colour: 'var(--ink-soft)' };

const HEIGHT_PX = 250;
/** A line carries about this many of its model's markers, which tell it apart without colour. */
const MARKERS = 5;

const AXES = { epoch: 'Epoch', step: 'Step' };

interface Props {
  traces: readonly Trace[];
  measure: keyof typeof MEASURES;
  along?: keyof typeof AXES;
  /** What the runs share, such as their stock. */
  caption: string;
  legend?: readonly LegendEntry[];
  /** Where the weights that were scored come from. */
  kept?: number;
}

function Chart({ traces, measure, along = 'epoch', caption, legend = [], kept }: Props): ReactNode {
  const titleOf = useModelTitle();
  const { title, lines } = MEASURES[measure];
  const few = traces.length <= FEW_TRACES;
  // The trials that lost come first, so that they lie behind.
  const series = traces
    .toSorted((a, b) => Number(a.leads) - Number(b.leads))
    .flatMap((trace) => lines.filter(({ dashes }) => trace.leads || !dashes).map((line) => ({ ...trace, ...line })));

  const rows = new Map<number, Record<string, number>>();
  for (const { key, field, points } of series) {
    for (const point of points) {
      const row = rows.get(point[along]) ?? { x: point[along] };
      const value = point[field];
      if (value !== null) row[`${field} ${key}`] = value;
      rows.set(point[along], row);
    }
  }
  const data = [...rows.values()].sort((a, b) => a.x - b.x);
  const values = series.flatMap(({ field, points }) => points.flatMap((point) => point[field] ?? []));
  const xTicks = roundTicks([0, ...traces.map(({ end }) => end[along])], 5, along === 'step' ? 5 : 0.1);
  const nameOf = ({ title, run, trial }: (typeof series)[number]): string => {
    if (traces.length === 1) return title;
    const ofOneRun = traces.every((trace) => trace.run === run);
    return `${title}, ${ofOneRun ? `trial ${trial + 1}` : `${titleOf(run.model ?? '')}, seed ${run.seed}`}`;
  };

  return (
    <Figure
      label={`${title}, ${caption}`}
      caption={caption}
      legend={[...legend, ...(measure === 'losses' ? LOSS_KEYS : []), ...(kept === undefined ? [] : [KEPT_KEY])]}
      simulated={traces.some(({ run }) => run.simulated)}
    >
      <LineChart
        responsive
        aria-label={`${title} by ${along}`}
        data={data}
        style={{ width: '100%', height: HEIGHT_PX }}
        margin={{ top: 10, right: 10, bottom: 0, left: 0 }}
      >
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis {...AXIS} {...xTicks} type="number" dataKey="x" height={40} label={axisTitle(AXES[along])} />
        <YAxis {...BARE_AXIS} {...roundTicks(values, 5, 0.04)} width={56} interval={0} label={sideTitle(title)} />
        {kept !== undefined && <ReferenceLine x={kept} stroke="var(--ink-soft)" strokeDasharray={LINE_DASHES.dotted} />}
        {few && (
          <Tooltip
            {...TOOLTIP}
            labelFormatter={(x) => `${AXES[along]} ${Number(Number(x).toFixed(2))}`}
            formatter={(value) => formatScore(Number(value))}
          />
        )}
        {series.map((line) => {
          const { key, field, run, points, leads, dashes, shape } = line;
          const every = few ? Math.ceil(points.length / MARKERS) : points.length;
          const marked = new Set(
            points.filter((_, at) => (points.length - 1 - at) % every === 0).map((point) => point[along]),
          );
          const colour = leads ? line.colour : 'var(--baseline-majority)';
          const solid = few || run.status === 'running' || traces.some((trace) => !trace.leads);
          return (
            <Line
              key={`${field} ${key}`}
              dataKey={`${field} ${key}`}
              name={nameOf(line)}
              stroke={colour}
              strokeWidth={few && leads ? 1.5 : 1}
              strokeOpacity={solid ? 1 : Math.max(0.3, FEW_TRACES / traces.length)}
              strokeDasharray={dashes}
              dot={({ cx, cy, index }) =>
                (points.length === 1 || (leads && !dashes)) &&
                cy != null &&
                marked.has(data[index].x) && (
                  <Marker key={index} shape={dashes ? 'ring' : shape} colour={colour} x={cx} y={cy} />
                )
              }
              activeDot={few && { r: 3.5, strokeWidth: 0 }}
              connectNulls
              isAnimationActive={false}
            />
          );
        })}
      </LineChart>
    </Figure>
  );
}

const drawn = ({ traces, ...rest }: Props): string =>
  JSON.stringify([
    rest,
    traces.map(({ key, run, leads, points }) => [key, run.status, leads, points.length, points.at(-1)]),
  ]);

/** Most updates bring a step count and no new point, and need no redraw. */
export const CurveChart = memo(Chart, (before, after) => drawn(before) === drawn(after));
