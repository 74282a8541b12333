/** Adds from the first value on, so that the rounding is always the same. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

/** NaN where there are no values. */
export function average(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** `most` wins where the bounds cross. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
