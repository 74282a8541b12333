import { useId, useMemo, type ReactNode } from 'react';
import { formatDecimal } from '@/ui/format';
import { clamp } from '@/ui/numbers';
import { depthImage, opacityAt, SIDE_RGB } from './depth-image';
import { gapsOf } from './locate';
import { boxesPath, HALO, midPath, TEXT, type Plot } from './plot';
import type { PriceFrame } from './price-frame';
import type { Picture } from './queries';
import { holds, spanOf } from './range';

const GAP_LABEL_PX = 56;
const UNUSABLE_PX = 5;
/** Until the next picture comes, the last is stretched; but only so far. */
const MOST_STRETCH = 200;
const KEY_PX = 180;
const SIZES = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

interface Props {
  picture: Picture;
  frame: PriceFrame;
  plot: Plot;
}

export function DepthLayer({ picture, frame, plot }: Props): ReactNode {
  const { x, range, widthPx, heightPx } = plot;
  const { starts, ends, width, mids, unusableTicks } = picture;
  const image = useMemo(() => depthImage(picture, frame), [picture, frame]);
  const path = useMemo(() => midPath(picture, plot), [picture, plot]);
  const stretch = spanOf(picture) / spanOf(range);
  const unusable = starts.flatMap((start, at) =>
    unusableTicks[at] > 0
      ? [[x(start), x(mids[at] === null ? ends[at] : start + width), heightPx - UNUSABLE_PX, UNUSABLE_PX] as const]
      : [],
  );
  return (
    <>
      {gapsOf(picture).map(({ from, to }) => {
        const [left, right] = [Math.max(0, x(from)), Math.min(widthPx, x(to))];
        return (
          <g key={from} data-layer="gap">
            <rect x={left} width={Math.max(0, right - left)} height={heightPx} fill="var(--surface-sunken)" />
            {right - left > GAP_LABEL_PX && (
              <text x={(left + right) / 2} y={heightPx / 2} textAnchor="middle" {...TEXT}>
                No ticks
              </text>
            )}
          </g>
        );
      })}
      {stretch < MOST_STRETCH && (
        <image
          data-layer="depth"
          href={image}
          x={((picture.from - range.from) / spanOf(range)) * widthPx}
          width={stretch * widthPx}
          height={heightPx}
          preserveAspectRatio="none"
          style={{ imageRendering: 'pixelated' }}
        />
      )}
      <path data-layer="mid" d={path} fill="none" stroke="var(--ink)" strokeWidth={1.1} strokeLinecap="square" />
      <path data-layer="unusable" d={boxesPath(unusable)} fill="var(--ink-soft)" />
      <OffScale picture={picture} frame={frame} plot={plot} />
    </>
  );
}

/** Prints the furthest mid-price beyond each edge. */
function OffScale({ picture: { starts, lows, highs }, frame, plot }: Props): ReactNode {
  const edges = [
    { prices: highs, sign: 1, edge: frame.high, arrow: '↑', y: 14 },
    { prices: lows, sign: -1, edge: frame.low, arrow: '↓', y: plot.heightPx - 10 },
  ];
  return edges.map(({ prices, sign, edge, arrow, y }) => {
    const beyond = prices.map((price, at) =>
      price !== null && holds(plot.range, starts[at]) ? sign * (price - edge) : 0,
    );
    const at = beyond.indexOf(Math.max(...beyond));
    if (!(beyond[at] > 0)) return null;
    const x = clamp(plot.x(starts[at]), 0, plot.widthPx);
    const side = x < plot.widthPx / 2 ? 1 : -1;
    return (
      <text
        key={sign}
        x={x + 5 * side}
        y={y}
        textAnchor={side > 0 ? 'start' : 'end'}
        {...TEXT}
        {...HALO}
        fill="var(--ink)"
      >
        {`${arrow} ${formatDecimal(prices[at]!)}`}
      </text>
    );
  });
}

export const SIZE_KEY_PX = 46;

export function SizeKey({ frame: { fullSize, joinsPrices } }: Pick<Props, 'frame'>): ReactNode {
  const id = useId();
  return (
    <g {...TEXT}>
      {(['ask', 'bid'] as const).map((side, row) => (
        <g key={side} transform={`translate(0 ${14 * row})`}>
          <linearGradient id={id + side}>
            {[0, 1].map((share) => (
              <stop
                key={share}
                offset={share}
                stopColor={`rgb(${SIDE_RGB[side].join()})`}
                stopOpacity={opacityAt(share)}
              />
            ))}
          </linearGradient>
          <rect width={KEY_PX} height={11} fill={`url(#${id + side})`} />
          <text
            x={KEY_PX + 6}
            y={10}
          >{`${joinsPrices ? `Largest ${side}` : side === 'ask' ? 'Ask' : 'Bid'} size`}</text>
        </g>
      ))}
      <text y={40}>0</text>
      <text x={KEY_PX / 2} y={40} textAnchor="middle">
        {SIZES.format(fullSize / 4)}
      </text>
      <text x={KEY_PX} y={40} textAnchor="middle">{`≥ ${SIZES.format(fullSize)}`}</text>
    </g>
  );
}
