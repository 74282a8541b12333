/** A tick lies at its time, in nanoseconds since its day began, or at its number in the day, counted from 1. */
export type Axis = 'clock' | 'ticks';

/**
 * Equal cells from `from` up to but not including `to`. The width is a power of two and the ends are multiples of it,
 * so a cell of any finer grid lies wholly inside one cell of a coarser one.
 */
export interface Grid {
  readonly axis: Axis;
  readonly from: number;
  readonly to: number;
  readonly width: number;
}

/** The finest grid that covers the range with no more than `mostCells`, which must be 2 or more. */
export function gridOver(axis: Axis, from: number, to: number, mostCells: number): Grid {
  let width = 1;
  while (Math.ceil(to / width) - Math.floor(from / width) > mostCells) width *= 2;
  return { axis, from: cellStart(from, width), to: Math.ceil(to / width) * width, width };
}

export function cellStart(position: number, width: number): number {
  return Math.floor(position / width) * width;
}
