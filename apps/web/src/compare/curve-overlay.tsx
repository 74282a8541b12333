import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { AXIS, GRID } from '@/charts/chart-style';
import { DASHES, Marker } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import type { MeanCurve } from './curves-panel';
import type { Series } from './series';

const HEIGHT_PX = 320;
const MARGINS_PX = { top: 10, right: 16, bottom: 44, left: 58 };
const MARKERS_PER_LINE = 6;

interface Props {
  label: string;
  drawn: readonly (Series & { curve: MeanCurve })[];
  xTitle: string;
  yTitle: string;
  singles: boolean;
  widthPx: number;
}

export function CurveOverlay({ label, drawn, xTitle, yTitle, singles, widthPx }: Props): ReactNode {
  const { top, left } = MARGINS_PX;
  const [right, bottom] = [widthPx - MARGINS_PX.right, HEIGHT_PX - MARGINS_PX.bottom];
  const edge = ({ mean, sd }: MeanCurve, sign: number): number[] =>
    mean.map((value, at) => value + sign * (sd[at] ?? 0));
  const values = drawn.flatMap(({ curve }) => [
    ...[...edge(curve, -1), ...edge(curve, 1)],
    ...(singles ? curve.runs.flatMap((run) => run.y) : []),
  ]);
  const xTicks = roundTicks([0, ...drawn.flatMap(({ curve }) => curve.x)], Math.floor((right - left) / 70), 0.1);
  const yTicks = roundTicks(values, 7, 0.02);
  const [x, y] = [scaleLinear(xTicks.domain, [left, right]), scaleLinear(yTicks.domain, [bottom, top])];
  const pointsOf = (xs: number[], ys: number[]): string[] =>
    xs.map((each, at) => `${x(each).toFixed(1)},${y(ys[at]).toFixed(1)}`);

  return (
    <svg width={widthPx} height={HEIGHT_PX} role="img" aria-label={label} {...AXIS.tick}>
      {yTicks.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line x1={left} x2={right} {...GRID} />
          <text x={left - 6} dy="0.35em" textAnchor="end">
            {yTicks.tickFormatter(tick)}
          </text>
        </g>
      ))}
      {xTicks.ticks.map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} ${bottom})`}>
          <line y2={4} stroke={AXIS.stroke} />
          <text y={17} textAnchor="middle">
            {xTicks.tickFormatter(tick)}
          </text>
        </g>
      ))}
      <line x1={left} x2={right} y1={bottom} y2={bottom} stroke={AXIS.stroke} />
      <text x={(left + right) / 2} y={bottom + 37} textAnchor="middle">
        {xTitle}
      </text>
      <text transform={`translate(11 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {yTitle}
      </text>
      {drawn.map(({ id, colour, curve }) => {
        const outline = [...pointsOf(curve.x, edge(curve, 1)), ...pointsOf(curve.x, edge(curve, -1)).reverse()];
        return <polygon key={id} points={outline.join(' ')} fill={colour} fillOpacity={0.14} />;
      })}
      {drawn.map(({ id, name, colour, shape, curve }, index) => {
        const points = pointsOf(curve.x, curve.mean);
        const isWhole = (count: number): boolean => count === curve.runs.length;
        const [first, last] = [Math.max(0, curve.counts.findIndex(isWhole)), curve.counts.findLastIndex(isWhole)];
        const every = Math.ceil(points.length / MARKERS_PER_LINE);
        return (
          <g key={id} fill="none">
            <title>{name}</title>
            {singles &&
              curve.runs.map((run) => (
                <polyline
                  key={run.runId}
                  points={pointsOf(run.x, run.y).join(' ')}
                  stroke={colour}
                  strokeOpacity={0.5}
                  strokeWidth={0.75}
                />
              ))}
            <polyline points={points.join(' ')} stroke={colour} strokeWidth={1.25} strokeDasharray={DASHES} />
            <polyline points={points.slice(first, last + 1).join(' ')} stroke={colour} strokeWidth={2} />
            {curve.x.map(
              (place, at) =>
                at % every === index % every && (
                  <Marker key={at} shape={shape} colour={colour} x={x(place)} y={y(curve.mean[at])} />
                ),
            )}
          </g>
        );
      })}
    </svg>
  );
}
