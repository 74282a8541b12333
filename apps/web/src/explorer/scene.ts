import { useMemo, useState } from 'react';
import type { Data } from '@/api/use-data';
import { clockOf, type Clock } from './day-clock';
import { onAxis } from './locate';
import type { Cursor, Day, Picture, Stock } from './queries';
import { around, holds, middleOf, positionAt, shifted, spanOf, wholeDay, zoomed, type Axis, type Range } from './range';
import type { ChangeView, View } from './use-view';

const ZOOM_FACTOR = 3;
const SINGLE_TICKS = 60;

export interface Moves {
  readonly zoomIn: () => void;
  readonly zoomOut: () => void;
  readonly zoomAt: (factor: number, shareOfRange: number) => void;
  readonly pan: (shareOfRange: number) => void;
  readonly show: (range: Range, axis: Axis) => void;
  readonly showWholeDay: () => void;
  readonly showSingleTicks: () => void;
  readonly changeAxis: (axis: Axis) => void;
  readonly pick: (tick: number) => void;
  /** The range follows a cursor that steps out of it. */
  readonly step: (ticks: number) => void;
}

interface Sources {
  readonly stock: Stock;
  readonly day: Day;
  readonly view: View;
  readonly cursor: Data<Cursor>;
}

/** What is on the screen, and the ways to change it. */
export interface Scene extends Sources {
  readonly picture: Picture;
  readonly clock: Clock;
  /** On the picture's axis, which lags the view's while that changes. */
  readonly range: Range;
  readonly isWhole: boolean;
  readonly cursorPosition: number | undefined;
  readonly moves: Moves;
}

export function useScene(sources: Sources, picture: Picture | undefined, change: ChangeView): Scene | undefined {
  const { stock, day, view } = sources;
  const cursor = sources.cursor.data;
  const clock = useMemo(() => clockOf(day.start, stock.zone), [day.start, stock.zone]);
  const positionOn = (axis: Axis): number | undefined => (axis === 'ticks' ? view.tick + 0.5 : cursor?.timeNs);
  const isWhole = spanOf(view.range) >= spanOf(wholeDay(view.axis, day));
  const [isStepping, setStepping] = useState(false);
  const position = positionOn(view.axis);
  if (isStepping && cursor?.number === view.tick) {
    setStepping(false);
    if (position !== undefined && !holds(view.range, position))
      change(({ range }) => ({ range: around(position, spanOf(range)) }));
  }
  if (!picture) return undefined;

  const zoom = (factor: number): void =>
    change(({ range, axis }) => ({
      range: zoomed(range, axis, factor, position !== undefined && holds(range, position) ? position : middleOf(range)),
    }));
  const moves: Moves = {
    zoomIn: () => zoom(1 / ZOOM_FACTOR),
    zoomOut: () => zoom(ZOOM_FACTOR),
    zoomAt: (factor, share) =>
      change(({ range, axis }) => ({ range: zoomed(range, axis, factor, positionAt(range, share)) })),
    pan: (share) => change(({ range }) => ({ range: shifted(range, share * spanOf(range)) })),
    show: (range, axis) => change(() => ({ range, axis })),
    showWholeDay: () => change(({ axis }) => ({ range: wholeDay(axis, day) })),
    showSingleTicks: () => change(({ tick }) => ({ axis: 'ticks', range: around(tick, SINGLE_TICKS) })),
    changeAxis: (axis) =>
      change(({ range }) => ({
        axis,
        range: isWhole ? wholeDay(axis, day) : onAxis(axis, picture, picture.axis === axis ? picture : range),
      })),
    pick: (tick) => change(() => ({ tick })),
    step(ticks) {
      setStepping(true);
      change(({ tick }) => ({ tick: tick + ticks }));
    },
  };
  const range = picture.axis === view.axis ? view.range : picture;
  return { ...sources, picture, clock, range, isWhole, cursorPosition: positionOn(picture.axis), moves };
}
