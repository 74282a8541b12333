import type { LabelKind } from '../settings.js';
import type { Series, TickRange } from './series.js';

export const [DOWN, FLAT, UP] = [0, 1, 2];
export const CLASS_COUNT = 3;

/** Classes by tick number. Only those of samples mean anything. */
export interface Labels {
  readonly actual: Uint8Array;
  readonly momentum: Uint8Array;
}

/** `change` is between sums of `horizon` doubled mid-prices, so a quarter tick is `horizon * tick / 2`. */
function trend(change: bigint, horizonTimesTick: bigint): number {
  const doubled = 2n * change;
  return doubled > horizonTimesTick ? UP : doubled < -horizonTimesTick ? DOWN : FLAT;
}

/** Sums are big integers: ties with the threshold are common, and long horizons of fine prices pass 2^53. */
export function labelSamples(series: Series, spans: readonly TickRange[], kind: LabelKind, horizon: number): Labels {
  const { twiceMids, tickSizes } = series;
  const labels = { actual: new Uint8Array(twiceMids.length), momentum: new Uint8Array(twiceMids.length) };
  const count = BigInt(horizon);
  const sumFrom = (first: number): bigint =>
    twiceMids.subarray(first, first + horizon).reduce((sum, value) => sum + BigInt(value), 0n);

  for (const { start, end } of spans) {
    let before = sumFrom(start - horizon + 1);
    let after = sumFrom(start + 1);
    for (let tick = start; tick < end; tick++) {
      if (tick > start) {
        before += BigInt(twiceMids[tick] - twiceMids[tick - horizon]);
        after += BigInt(twiceMids[tick + horizon] - twiceMids[tick]);
      }
      const now = count * BigInt(twiceMids[tick]);
      const threshold = count * BigInt(tickSizes[tick]);
      labels.actual[tick] = trend(after - (kind === 'smoothed' ? before : now), threshold);
      labels.momentum[tick] = trend(now - before, threshold);
    }
  }
  return labels;
}
