import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { formatCount } from '@/ui/format';
import { clockMarks, type Clock } from './day-clock';
import { columnAt } from './locate';
import { CHARACTER_PX, TEXT, type Plot } from './plot';
import type { PriceRange } from './price-frame';
import type { Picture } from './queries';
import { holds, type Axis } from './range';

const LINE = { stroke: 'var(--line-strong)', fill: 'none' };
/** How far a label may reach past its axis. */
const OVERHANG_PX = 12;

interface Mark {
  readonly position: number;
  readonly label: string;
}

export function priceMarks({ low, high }: PriceRange, heightPx: number): Mark[] {
  const [scale, count] = [scaleLinear([low, high], [0, 1]), Math.round(heightPx / 55)];
  const format = scale.tickFormat(count, ',f');
  return scale.ticks(count).map((position) => ({ position, label: format(position) }));
}

export function PriceAxis({ marks, plot, marginPx }: { marks: Mark[]; plot: Plot; marginPx: number }): ReactNode {
  return (
    <g {...TEXT}>
      <path d={marks.map(({ position }) => `M-4 ${plot.y(position)}h4`).join('')} {...LINE} />
      {marks.map(({ position, label }) => (
        <text key={position} x={-7} y={plot.y(position) + 4} textAnchor="end">
          {label}
        </text>
      ))}
      <text transform={`translate(${11 - marginPx} ${plot.heightPx / 2}) rotate(-90)`} textAnchor="middle">
        Price
      </text>
    </g>
  );
}

function tickMarks({ range, widthPx }: Plot): Mark[] {
  return scaleLinear([range.from, range.to], [0, 1])
    .ticks(Math.max(2, Math.floor(widthPx / 130)))
    .filter((tick) => Number.isInteger(tick) && holds(range, tick + 0.5))
    .map((tick) => ({ position: tick + 0.5, label: formatCount(tick) }));
}

interface Props {
  axis: Axis;
  plot: Plot;
  clock: Clock;
  /** Puts the time under each tick's number. */
  picture?: Picture;
}

export function DayAxis({ axis, plot, clock, picture }: Props): ReactNode {
  const marks = axis === 'clock' ? clockMarks(clock, plot.range, plot.widthPx) : tickMarks(plot);
  const timeOf = (position: number): string | undefined => {
    if (axis === 'clock' || !picture || !holds(picture, position)) return undefined;
    const [times, column] = [picture.lastNs, columnAt(picture, position)];
    const isBrief = times[times.length - 1] - times[0] < 60e9;
    return clock(times[column], isBrief ? 1e6 : 1e9);
  };
  return (
    <g {...TEXT} data-layer="axis">
      <path d={`M0 0H${plot.widthPx}${marks.map(({ position }) => `M${plot.x(position)} 0v4`).join('')}`} {...LINE} />
      {marks.map(({ position, label }) => {
        const time = timeOf(position);
        const halfPx = (CHARACTER_PX * Math.max(label.length, time?.length ?? 0)) / 2;
        const x = plot.x(position);
        if (x + halfPx > plot.widthPx + OVERHANG_PX || x - halfPx < -OVERHANG_PX) return null;
        return (
          <g key={position} textAnchor="middle">
            <text x={x} y={17}>
              {label}
            </text>
            {time && (
              <text x={x} y={31} fontSize={11}>
                {time}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
