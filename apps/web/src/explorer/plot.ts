import { clamp } from '../ui/numbers';
import type { PriceRange } from './price-frame';
import type { Mids } from './queries';
import { spanOf, type Range } from './range';

/** Browsers draw badly what lies millions of pixels away. */
const OVERHANG_PX = 20;

export const TEXT = { fill: 'var(--ink-soft)', fontSize: 12 };
/** About the width of a digit in that text. */
export const CHARACTER_PX = 7;
/** Keeps a label legible over the heat map. */
export const HALO = {
  stroke: 'var(--surface)',
  strokeWidth: 3,
  paintOrder: 'stroke',
  strokeLinejoin: 'round',
} as const;

/** A drawing area, with its origin at the top left. */
export interface Plot {
  readonly widthPx: number;
  readonly heightPx: number;
  readonly range: Range;
  readonly x: (position: number) => number;
  readonly y: (price: number) => number;
}

export function plotOf(widthPx: number, heightPx: number, range: Range, { low, high }: PriceRange): Plot {
  const scaled = (share: number, lengthPx: number): number =>
    Math.round(10 * clamp(share * lengthPx, -OVERHANG_PX, lengthPx + OVERHANG_PX)) / 10;
  return {
    widthPx,
    heightPx,
    range,
    x: (position) => scaled((position - range.from) / spanOf(range), widthPx),
    y: (price) => scaled((high - price) / (high - low || 1), heightPx),
  };
}

/** Steps that pass through each column's lowest and highest mid-price, and break at unusable ticks and gaps. */
export function midPath({ starts, ends, lows, highs, mids }: Mids, { x, y }: Plot): string {
  let path = '';
  for (const [column, mid] of mids.entries()) {
    const [low, high] = [lows[column], highs[column]];
    if (low === null || high === null) continue;
    const joins = column > 0 && mids[column - 1] !== null && ends[column - 1] === starts[column];
    path += `${joins ? 'V' : `M${x(starts[column])} `}${y(low)}V${y(high)}`;
    if (mid !== null) path += `V${y(mid)}H${x(ends[column])}`;
  }
  return path;
}

/** One path of many boxes, each at least a pixel wide. */
export function boxesPath(
  boxes: readonly (readonly [left: number, right: number, top: number, height: number])[],
): string {
  return boxes
    .filter(([, , , height]) => height > 0)
    .map(
      ([left, right, top, height]) =>
        `M${left} ${top.toFixed(1)}H${Math.max(right, left + 1)}v${height.toFixed(1)}H${left}z`,
    )
    .join('');
}
