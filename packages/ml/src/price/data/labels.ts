import { DOWN, FLAT, UP } from '@lobscope/market/book/label-block';
import { EVENTS_PER_TICK } from '@lobscope/market/formats/fi-2010/benchmark';
import type { LabelKind } from '../settings.js';
import type { Series, TickRange } from './series.js';

export { DOWN, FLAT, UP };
export const CLASS_COUNT = 3;

/** Classes by tick number. Only those of samples mean anything. */
export interface Labels {
  readonly actual: Uint8Array;
  readonly momentum: Uint8Array;
}

/** How far a label looks ahead. A shipped label's horizon counts events. */
export function horizonInTicks(kind: LabelKind, horizon: number): number {
  return kind === 'shipped' ? horizon / EVENTS_PER_TICK : horizon;
}

/** `change` is between sums of `horizon` doubled mid-prices, so a quarter tick is `horizon * tick / 2`. */
function trend(change: bigint, horizonTimesTick: bigint): number {
  const doubled = 2n * change;
  return doubled > horizonTimesTick ? UP : doubled < -horizonTimesTick ? DOWN : FLAT;
}

/**
 * FI-2010's definition, turned to face the past: any move from the mean mid-price of the horizon's ticks before this
 * one. The usual rule counts the present tick among those, so it would always say flat at a horizon of one tick.
 */
function shippedMomentum(twiceMids: Float64Array, tick: number, horizonTicks: number): number {
  let change = 0;
  for (let back = 1; back <= horizonTicks; back++) change += twiceMids[tick] - twiceMids[tick - back];
  return change > 0 ? UP : change < 0 ? DOWN : FLAT;
}

/** Sums are big integers: ties with the threshold are common, and long horizons of fine prices pass 2^53. */
export function labelSamples(series: Series, spans: readonly TickRange[], kind: LabelKind, horizon: number): Labels {
  const { twiceMids, tickSizes } = series;
  const labels = { actual: new Uint8Array(twiceMids.length), momentum: new Uint8Array(twiceMids.length) };
  if (kind === 'shipped') {
    series.shipped.fill(labels.actual, horizon);
    for (const { start, end } of spans) {
      for (let tick = start; tick < end; tick++) {
        labels.momentum[tick] = shippedMomentum(twiceMids, tick, horizonInTicks(kind, horizon));
      }
    }
    return labels;
  }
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
