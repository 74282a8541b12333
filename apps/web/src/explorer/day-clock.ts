import { CHARACTER_PX } from './plot';
import { spanOf, type Range } from './range';

const SECOND_NS = 1e9;
const MINUTE_NS = 60e9;
const LABEL_GAP_PX = 30;

const STEPS_NS = [
  ...Array.from({ length: 9 }, (_, power) => [1, 2, 5].map((factor) => factor * 10 ** power)).flat(),
  ...[SECOND_NS, MINUTE_NS].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12].map((hours) => hours * 60 * MINUTE_NS),
];

/** Writes a time since midnight as the stock's clock showed it, to a precision or else with all its digits. */
export type Clock = (timeNs: number, precisionNs?: number) => string;

export function clockOf(midnight: string, timeZone: string): Clock {
  const format = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'medium' });
  return (timeNs, precisionNs) => {
    const seconds = Math.floor(timeNs / SECOND_NS);
    const whole = format.format(Date.parse(midnight) + 1000 * seconds);
    const fraction = `.${String(Math.floor(timeNs - seconds * SECOND_NS)).padStart(9, '0')}`;
    if (precisionNs === undefined) return whole + fraction.replace(/\.?0+$/, '');
    if (precisionNs >= SECOND_NS) return precisionNs >= MINUTE_NS ? whole.slice(0, 5) : whole;
    return whole + fraction.slice(0, 11 - String(Math.max(1, Math.floor(precisionNs))).length);
  };
}

/** Round times, as close together as their labels allow. */
export function clockMarks(clock: Clock, range: Range, widthPx: number): { position: number; label: string }[] {
  const fits = (step: number): boolean =>
    (step / spanOf(range)) * widthPx >= CHARACTER_PX * clock(range.from, step).length + LABEL_GAP_PX;
  const step =
    STEPS_NS.find((each) => (each / spanOf(range)) * widthPx > LABEL_GAP_PX && fits(each)) ?? STEPS_NS.at(-1)!;
  const first = Math.ceil(range.from / step);
  return Array.from({ length: Math.floor(range.to / step) - first + 1 }, (_, at) => (first + at) * step).map(
    (position) => ({ position, label: clock(position, step) }),
  );
}

export function formatDuration(durationNs: number): string {
  const [unitNs, unit] = (
    [
      [MINUTE_NS, 'min'],
      [SECOND_NS, 's'],
      [1e6, 'ms'],
      [1e3, 'µs'],
    ] as const
  ).find(([each]) => durationNs >= each) ?? [1, 'ns'];
  return `${Number((durationNs / unitNs).toPrecision(3))} ${unit}`;
}
