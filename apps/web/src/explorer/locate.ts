import { clamp } from '../ui/numbers';
import type { Picture } from './queries';
import type { Axis, Range } from './range';

/** The column whose book is drawn at a position. */
export function columnAt({ starts }: Picture, position: number): number {
  return Math.max(
    0,
    starts.findLastIndex((start) => start <= position),
  );
}

/** The first and last of the columns that lie in a range, or else the one whose book stands there. */
export function columnsIn(picture: Picture, { from, to }: Range): [first: number, last: number] {
  const last = columnAt(picture, to - 1);
  const first = picture.starts.findIndex((start) => start + picture.width > from);
  return [first < 0 ? last : Math.min(first, last), last];
}

/** The same ticks on the other axis. */
export function onAxis(axis: Axis, picture: Picture, range: Range): Range {
  const [first, last] = columnsIn(picture, range);
  const [firsts, lasts] =
    axis === 'clock' ? [picture.firstNs, picture.lastNs] : [picture.firstTicks, picture.lastTicks];
  return { from: firsts[first], to: lasts[last] + 1 };
}

/** Where a span of time lies in a picture. On the axis of ticks that is known to a column, and only within the picture. */
export function placeOfTimes(picture: Picture, times: { firstNs: number; lastNs: number }): Range | undefined {
  if (picture.axis === 'clock') return { from: times.firstNs, to: times.lastNs + 1 };
  const first = picture.lastNs.findIndex((lastNs) => lastNs >= times.firstNs);
  const last = picture.firstNs.findLastIndex((firstNs) => firstNs <= times.lastNs);
  return first < 0 || last < first ? undefined : { from: picture.firstTicks[first], to: picture.lastTicks[last] + 1 };
}

/** The stretches of a picture in which no book stands. */
export function gapsOf({ starts, ends, from, to }: Picture): Range[] {
  return ends
    .map((end, column) => ({ from: clamp(end, from, to), to: starts[column + 1] ?? to }))
    .filter((gap) => gap.from < gap.to);
}
