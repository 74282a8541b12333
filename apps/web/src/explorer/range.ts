import { clamp } from '../ui/numbers';

/** The clock counts nanoseconds since the stock's midnight. Tick n lies from n up to n + 1. */
export type Axis = 'clock' | 'ticks';

export interface Range {
  readonly from: number;
  readonly to: number;
}

const LEAST_SPAN = { clock: 100, ticks: 10 };

export const spanOf = ({ from, to }: Range): number => to - from;
export const middleOf = ({ from, to }: Range): number => (from + to) / 2;
export const positionAt = (range: Range, share: number): number => range.from + share * spanOf(range);
export const holds = ({ from, to }: Range, position: number): boolean => from <= position && position < to;
export const around = (middle: number, span: number): Range => ({ from: middle - span / 2, to: middle + span / 2 });
export const rounded = ({ from, to }: Range): Range => ({ from: Math.floor(from), to: Math.ceil(to) });
export function wholeDay(axis: Axis, day: { firstNs: number; lastNs: number; ticks: number }): Range {
  if (axis === 'ticks') return { from: 1, to: day.ticks + 1 };
  return { from: day.firstNs, to: Math.max(day.lastNs + 1, day.firstNs + LEAST_SPAN.clock) };
}

/** Moved inside the day, and as near its own length as zooming allows. */
export function fitted(range: Range, axis: Axis, whole: Range): Range {
  const span = Math.max(spanOf(range), LEAST_SPAN[axis]);
  if (span >= spanOf(whole)) return whole;
  const from = clamp(middleOf(range) - span / 2, whole.from, whole.to - span);
  return { from, to: from + span };
}

/** `anchor` stays where it is on the screen. A factor under 1 zooms in. */
export function zoomed(range: Range, axis: Axis, factor: number, anchor: number): Range {
  const allowed = Math.max(factor, Math.min(1, LEAST_SPAN[axis] / spanOf(range)));
  return { from: anchor + (range.from - anchor) * allowed, to: anchor + (range.to - anchor) * allowed };
}

export function shifted({ from, to }: Range, by: number): Range {
  return { from: from + by, to: to + by };
}
