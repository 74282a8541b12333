import { useEffect, useState } from 'react';
import { clamp } from '../ui/numbers';
import { setUrlValues } from '@/ui/url-state';
import type { Day } from './queries';
import { around, fitted, rounded, spanOf, wholeDay, type Axis, type Range } from './range';

/** The address waits for the view to rest this long, since browsers limit how often it may change. */
const SETTLE_MS = 150;
/** About how many ticks a link to a moment shows. */
const MOMENT_TICKS = 300;
/** In the address, the clock counts seconds. */
const ADDRESS_UNITS = { clock: 1e9, ticks: 1 };

/** What belongs to one day, and so leaves the address with it. */
export const NO_VIEW = { time: null, from: null, to: null, tick: null, alertsPage: null };

export interface View {
  readonly axis: Axis;
  readonly range: Range;
  /** The cursor, from 1. */
  readonly tick: number;
}

export type ChangeView = (change: (view: View) => Partial<View>) => void;

function fitView({ axis, range, tick }: View, day: Day): View {
  return { axis, range: fitted(range, axis, wholeDay(axis, day)), tick: clamp(Math.round(tick), 1, day.ticks) };
}

function readView(query: URLSearchParams, day: Day): View {
  const axis = query.get('axis') === 'ticks' ? 'ticks' : 'clock';
  const [from, to, tick] = ['from', 'to', 'tick'].map((name) => Number(query.get(name) || NaN));
  const whole = wholeDay(axis, day);
  const moment = query.get('time') ? day.moment : undefined;
  const atMoment =
    moment &&
    around(axis === 'clock' ? moment.timeNs : moment.number, spanOf(whole) * Math.min(1 / 4, MOMENT_TICKS / day.ticks));
  const given = { from: Math.round(from * ADDRESS_UNITS[axis]), to: Math.round(to * ADDRESS_UNITS[axis]) };
  const range = given.from < given.to ? given : (atMoment ?? whole);
  return fitView({ axis, range, tick: tick || (moment?.number ?? day.ticks / 2) }, day);
}

function writeView({ axis, range, tick }: View, day: Day): void {
  const isWhole = spanOf(range) >= spanOf(wholeDay(axis, day));
  const { from, to } = rounded(range);
  const ends = isWhole ? {} : { from: from / ADDRESS_UNITS[axis], to: to / ADDRESS_UNITS[axis] };
  setUrlValues({
    time: null,
    from: null,
    to: null,
    date: day.date,
    axis: axis === 'ticks' ? axis : null,
    tick,
    ...ends,
  });
}

const currentQuery = (): URLSearchParams => new URLSearchParams(location.search);

/** The range and cursor, which follow the hand at once and reach the address a moment later. */
export function useView(day: Day): [View, ChangeView] {
  const [opened] = useState(() => ({ symbol: currentQuery().get('symbol'), view: readView(currentQuery(), day) }));
  const [view, setView] = useState(opened.view);

  useEffect(() => {
    // The address names the next day while this one is still shown.
    const isAddressed = (query: URLSearchParams): boolean =>
      query.get('symbol') === opened.symbol && (query.get('date') ?? day.date) === day.date;
    const write = (): void => void (view !== opened.view && isAddressed(currentQuery()) && writeView(view, day));
    const restore = (): void => void (isAddressed(currentQuery()) && setView(readView(currentQuery(), day)));
    const timer = setTimeout(write, SETTLE_MS);
    addEventListener('popstate', restore);
    return () => {
      clearTimeout(timer);
      removeEventListener('popstate', restore);
    };
  }, [view, opened, day]);

  return [view, (change) => setView((current) => fitView({ ...current, ...change(current) }, day))];
}
