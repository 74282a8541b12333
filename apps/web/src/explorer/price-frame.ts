import type { Mids, Picture } from './queries';

/** A level further from the mid-price than this many times the median distance is left outside. */
const LEVEL_REACH = 3;
/** A spike further from the usual prices than this many times their span runs off the scale, with its value. */
const SPIKE_REACH = 3;
/** So that a level is at least a pixel or two high. */
const MOST_ROWS = 200;

export interface PriceRange {
  readonly low: number;
  readonly high: number;
}

/** The prices that a picture shows, in whole rows, and the size that gets the full colour. */
export interface PriceFrame extends PriceRange {
  readonly rowHeight: number;
  /** Whether a row spans several steps of price. */
  readonly joinsPrices: boolean;
  readonly fullSize: number;
}

const sorted = (values: readonly number[]): Float64Array => Float64Array.from(values).sort();
const known = (values: readonly (number | null)[]): number[] => values.filter((value) => value !== null);
const quantile = (ordered: Float64Array, share: number): number | undefined =>
  ordered[Math.floor(share * (ordered.length - 1))];

/** All of the prices but those so far off that the rest would be a flat line. */
function usualRange(centres: readonly number[], extremes: readonly number[], reach: number): PriceRange {
  const ordered = sorted(centres);
  if (ordered.length === 0) return { low: 0, high: 0 };
  const trimmed = Math.min(Math.ceil(ordered.length / 20), (ordered.length - 1) >> 1);
  const [least, most] = [ordered[trimmed], ordered[ordered.length - 1 - trimmed]];
  const allowance = SPIKE_REACH * (most - least + 2 * reach);
  const kept = [...centres, ...extremes].filter((price) => least - allowance <= price && price <= most + allowance);
  return { low: Math.min(...kept) - reach, high: Math.max(...kept) + reach };
}

export function midRange({ lows, highs }: Mids, tickSize: number): PriceRange {
  return usualRange(known([...lows, ...highs]), [], tickSize);
}

export function priceFrame(picture: Picture, tickSize: number): PriceFrame {
  const { mids, bidPrices, askPrices, bidSizes, askSizes } = picture;
  const centres = mids.some((mid) => mid !== null)
    ? mids
    : mids.map((_, column) => bidPrices[column].at(0) ?? askPrices[column].at(0) ?? null);
  const distances: number[] = [];
  const steps: number[] = [];
  for (const [column, centre] of centres.entries()) {
    if (centre === null) continue;
    for (const prices of [bidPrices[column], askPrices[column]]) {
      for (let level = 0; level < prices.length; level++) {
        distances.push(Math.abs(prices[level] - centre));
        if (level > 0 && prices[level] !== prices[level - 1]) steps.push(Math.abs(prices[level] - prices[level - 1]));
      }
    }
  }
  // Not the least step, since one odd price would make every level a hairline.
  const usualStep = quantile(sorted(steps), 0.05) ?? tickSize;
  const step = Number((usualStep > 100 * tickSize ? tickSize : usualStep).toPrecision(6));
  const ordered = sorted(distances);
  const furthest = LEVEL_REACH * Math.max(step, quantile(ordered, 0.45) ?? 0);
  const reach = Math.max(step, ordered.findLast((distance) => distance <= furthest) ?? 0);
  const { low, high } = usualRange(known(centres), known([...picture.lows, ...picture.highs]), reach);
  const stepsPerRow = Math.ceil((high - low) / step / MOST_ROWS) || 1;
  const rowHeight = step * stepsPerRow;
  const largeSize = quantile(sorted([...bidSizes, ...askSizes].flat()), 0.98) || 1;
  return {
    low: (Math.round(low / rowHeight) - 1.5) * rowHeight,
    high: (Math.round(high / rowHeight) + 1.5) * rowHeight,
    rowHeight,
    joinsPrices: stepsPerRow > 1,
    fullSize: Number(largeSize.toPrecision(2)),
  };
}
