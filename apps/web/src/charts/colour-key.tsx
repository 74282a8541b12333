import { useId, type ReactNode } from 'react';
import { BARE_AXIS } from './chart-style';
import { hexOf, type Rgb } from './colour-scales';

const STOPS = 24;
const BAR_PX = 8;

export const COLOUR_KEY_PX = 42;

interface Props {
  title: string;
  /** The colour at a share of the way from left to right. */
  colourAt: (share: number) => Rgb;
  /** Spread evenly from end to end. */
  labels: readonly string[];
  x: number;
  y: number;
  widthPx?: number;
}

/** What a heat map's colours stand for. It goes inside the chart's SVG, and is `COLOUR_KEY_PX` high. */
export function ColourKey({ title, colourAt, labels, x, y, widthPx = 200 }: Props): ReactNode {
  const id = useId();
  const last = labels.length - 1;
  return (
    <g transform={`translate(${x} ${y})`} {...BARE_AXIS.tick}>
      <linearGradient id={id}>
        {Array.from({ length: STOPS + 1 }, (_, at) => (
          <stop key={at} offset={at / STOPS} stopColor={hexOf(colourAt(at / STOPS))} />
        ))}
      </linearGradient>
      <text y={11}>{title}</text>
      <rect y={16} width={widthPx} height={BAR_PX} fill={`url(#${id})`} />
      {labels.map((label, at) => (
        <text
          key={at}
          x={(at * widthPx) / (last || 1)}
          y={38}
          textAnchor={at === 0 ? 'start' : at === last ? 'end' : 'middle'}
        >
          {label}
        </text>
      ))}
    </g>
  );
}
