import type { Tape } from '@lobscope/market/manipulation/tape';
import { countColumns, mirroredColumns, unscaledRows, type RowShape } from './rows.js';

/** A column that hardly varies in training, such as a tight book's prices, is not blown up when it does. */
const LEAST_DEVIATION = 0.1;

/** One stock's z-score for each column. Both sides have the same, so scaled rows can be mirrored. */
export interface Scaler {
  readonly meanOrderShares: number;
  readonly means: number[];
  readonly deviations: number[];
}

export function fitScaler(tapes: readonly Tape[], shape: RowShape, meanOrderShares: number): Scaler {
  const columns = countColumns(shape);
  const [sums, squares] = [new Float64Array(columns), new Float64Array(columns)];
  let count = 0;
  for (const tape of tapes) {
    const rows = unscaledRows(tape, shape, meanOrderShares);
    for (let at = 0; at < rows.length; count++) {
      for (let column = 0; column < columns; column++, at++) {
        sums[column] += rows[at];
        squares[column] += rows[at] * rows[at];
      }
    }
  }
  const mirror = mirroredColumns(shape);
  const means = mirror.map(({ source, sign }, column) => (sums[column] + sign * sums[source]) / (2 * count));
  const variances = mirror.map(({ source }, column) =>
    Math.max(LEAST_DEVIATION ** 2, (squares[column] + squares[source]) / (2 * count) - means[column] ** 2),
  );
  return { meanOrderShares, means, deviations: variances.map(Math.sqrt) };
}

export function scaledRows(tape: Tape, shape: RowShape, scaler: Scaler): Float32Array {
  const { meanOrderShares, means, deviations } = scaler;
  const rows = unscaledRows(tape, shape, meanOrderShares);
  for (let at = 0; at < rows.length;) {
    for (let column = 0; column < means.length; column++, at++)
      rows[at] = (rows[at] - means[column]) / deviations[column];
  }
  return rows;
}
