import type { Column, Rows } from '../inputs/encoding.js';
import { countTicks, type Series } from './series.js';
import type { SplitPart } from './split.js';

/** Of the label's horizon. None is over 1, so the outlook reads only ticks that the sample's label reads. */
const HORIZON_SHARES = [0.05, 0.15, 0.4, 1];

/**
 * What training teaches beside each sample's class: the mid's change at several horizons, in half ticks through asinh.
 * Neighbouring samples mostly share a class, while the nearest changes are news at every tick. Each column has a mean
 * square of 1, and rows that are no samples of `part` stay zero.
 */
export function encodeOutlook({ twiceMids, tickSizes }: Series, part: SplitPart, horizonTicks: number): Rows {
  const horizons = HORIZON_SHARES.map((share) => Math.max(1, Math.round(share * horizonTicks)));
  const inputs = new Float32Array(part.end * horizons.length);
  for (const [column, ahead] of horizons.entries()) {
    let squares = 0;
    for (const { start, end } of part.spans) {
      for (let tick = start; tick < end; tick++) {
        const change = Math.asinh((twiceMids[tick + ahead] - twiceMids[tick]) / tickSizes[tick]);
        inputs[tick * horizons.length + column] = change;
        squares += change ** 2;
      }
    }
    const scale = Math.sqrt(squares / countTicks(part.spans)) || 1;
    for (let at = column; at < inputs.length; at += horizons.length) inputs[at] /= scale;
  }
  return { columns: horizons.map((_, twin): Column => ({ twin, sign: -1 })), inputs };
}
