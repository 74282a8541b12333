import type { BookBlock } from '../book/block.js';
import { formatDecimal, greatestCommonDivisor, POWERS_OF_TEN } from '../book/decimal.js';

/** Prices off the grid, such as midpoint orders and slips, are ignored up to this share. */
const MAX_OFF_GRID_SHARE = 0.05;
const MAX_DISTINCT_PRICES = 2048;
const SAMPLED_TICKS_PER_BLOCK = 256;

function addTo(counts: Map<number, number>, key: number, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Finds the grid that one stock's prices lie on. */
export class TickInference {
  private readonly priceCounts = new Map<number, number>();
  private decimals = 0;

  add({ askPrices, bidPrices, levels, priceDecimals, offsetsNs }: BookBlock): void {
    const stride = Math.ceil(offsetsNs.length / SAMPLED_TICKS_PER_BLOCK);
    const counts = new Map<number, number>();
    for (let first = 0; first < askPrices.length; first += stride * levels) {
      for (let at = first; at < first + levels; at++) {
        addTo(counts, askPrices[at], stride);
        addTo(counts, bidPrices[at], stride);
      }
    }
    counts.delete(0);
    for (const [units, count] of counts) {
      const price = units / POWERS_OF_TEN[priceDecimals];
      if (this.priceCounts.size < MAX_DISTINCT_PRICES || this.priceCounts.has(price)) {
        addTo(this.priceCounts, price, count);
      }
    }
    this.decimals = Math.max(this.decimals, priceDecimals);
  }

  /** The common divisor of the commonest gaps between neighbouring prices: as few of them as explain nearly all prices. */
  tick(): string | null {
    const prices = [...this.priceCounts]
      .map(([price, count]) => ({ units: Math.round(price * POWERS_OF_TEN[this.decimals]), count }))
      .sort((a, b) => a.units - b.units);
    const gapCounts = new Map<number, number>();
    for (let at = 1; at < prices.length; at++) {
      addTo(gapCounts, prices[at].units - prices[at - 1].units, Math.min(prices[at].count, prices[at - 1].count));
    }
    const total = prices.reduce((sum, { count }) => sum + count, 0);

    let tick = 0;
    for (const [gap] of [...gapCounts].sort((a, b) => b[1] - a[1])) {
      if (gap % tick === 0) continue;
      tick = greatestCommonDivisor(tick, gap);
      const offGrid = prices.reduce((sum, { units, count }) => sum + (units % tick === 0 ? 0 : count), 0);
      if (offGrid <= MAX_OFF_GRID_SHARE * total) break;
    }
    return tick > 0 ? formatDecimal({ units: tick, decimals: this.decimals }) : null;
  }
}
