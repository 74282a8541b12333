import { memo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID, TOOLTIP } from '@/charts/chart-style';
import styles from '@/charts/charts.module.css';
import { DASHES } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { modelColour } from '@/models/model-colour';
import { useModelTitle } from '@/models/model-titles';
import { formatScore } from '@/ui/format';
import type { LiveRun } from './live-runs';

/** Past this many runs, lines fade so that their spread shows, and lose their dots and tooltip. */
const FEW_RUNS = 6;

const MEASURES = {
  f1: { title: 'Validation F1', lines: [{ field: 'validationF1', title: 'Validation F1', dashes: undefined }] },
  loss: {
    title: 'Loss',
    lines: [
      { field: 'trainLoss', title: 'Training', dashes: DASHES },
      { field: 'validationLoss', title: 'Validation', dashes: undefined },
    ],
  },
} as const;

interface Props {
  runs: readonly LiveRun[];
  measure: keyof typeof MEASURES;
  heightPx: number;
  /** Where the weights that were scored come from. */
  keptEpoch?: number;
}

function Chart({ runs, measure, heightPx, keptEpoch }: Props): ReactNode {
  const titleOf = useModelTitle();
  const { title, lines } = MEASURES[measure];
  const few = runs.length <= FEW_RUNS;

  const rows = new Map<number, Record<string, number>>();
  for (const { id, curve } of runs) {
    for (const point of curve) {
      const row = rows.get(point.epoch) ?? { epoch: point.epoch };
      for (const { field } of lines) row[`${field} ${id}`] = point[field];
      rows.set(point.epoch, row);
    }
  }
  const values = runs.flatMap(({ curve }) => curve.flatMap((point) => lines.map(({ field }) => point[field])));
  const epochs = roundTicks([0, ...runs.map(lastEpoch)], 5, 0.1);

  return (
    <figure className={styles.chart}>
      <figcaption>
        <small>{title}</small>
      </figcaption>
      <LineChart
        responsive
        aria-label={`${title} by epoch`}
        data={[...rows.values()].sort((a, b) => a.epoch - b.epoch)}
        style={{ width: '100%', height: heightPx }}
        margin={{ top: 10, right: 10, bottom: 0, left: 0 }}
      >
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis {...AXIS} {...epochs} type="number" dataKey="epoch" height={40} label={axisTitle('Epoch')} />
        <YAxis {...BARE_AXIS} {...roundTicks(values, 5, 0.04)} width={40} interval={0} />
        {keptEpoch !== undefined && <ReferenceLine x={keptEpoch} stroke="var(--ink-soft)" strokeDasharray="1 3" />}
        {few && (
          <Tooltip
            {...TOOLTIP}
            labelFormatter={(epoch) => `Epoch ${Number(Number(epoch).toFixed(2))}`}
            formatter={(value) => formatScore(Number(value))}
          />
        )}
        {runs.flatMap((run) =>
          lines.map(({ field, title, dashes }) => (
            <Line
              key={`${field} ${run.id}`}
              dataKey={`${field} ${run.id}`}
              name={runs.length > 1 ? `${title}, ${titleOf(run.model)}, seed ${run.seed}` : title}
              stroke={modelColour(run.model)}
              strokeWidth={few ? 1.5 : 1}
              strokeOpacity={few || run.status === 'running' ? 1 : Math.max(0.15, FEW_RUNS / runs.length)}
              strokeDasharray={dashes}
              dot={
                (run.curve.length === 1 || (few && !dashes && run.curve.length <= 30)) && {
                  r: dashes ? 2.5 : 1.5,
                  fill: dashes ? 'var(--surface)' : modelColour(run.model),
                  strokeWidth: 1,
                  strokeDasharray: 'none',
                }
              }
              activeDot={few && { r: 3.5, strokeWidth: 0 }}
              connectNulls
              isAnimationActive={false}
            />
          )),
        )}
      </LineChart>
    </figure>
  );
}

/** While a run trains, the end of its schedule, so that the axis holds still as the curve grows. */
function lastEpoch({ curve, status, plannedSteps }: LiveRun): number {
  const last = curve.at(-1);
  if (!last) return 0;
  const planned = Math.round((last.epoch * plannedSteps) / Math.max(1, last.step));
  return status === 'running' ? Math.max(last.epoch, planned) : last.epoch;
}

const drawn = ({ runs, ...rest }: Props): string =>
  JSON.stringify([rest, runs.map(({ id, status, curve }) => [id, status, curve.length, curve.at(-1)])]);

/** Most updates bring a step count and no new point, and need no redraw. */
export const CurveChart = memo(Chart, (before, after) => drawn(before) === drawn(after));
