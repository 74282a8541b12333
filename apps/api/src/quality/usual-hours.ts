import { sum } from '@lobscope/market/arithmetic';
import { TRADING_PERIODS_MINUTES } from '@lobscope/market/markets/hong-kong';
import { Temporal } from 'temporal-polyfill';
import type { DayFindings, Span } from './inspect-day.js';

const MINUTE_MS = 60_000;

/** Milliseconds after the midnight of a day's date, on the stock's clock. */
type ClockSpan = readonly [startMs: number, endMs: number];

/** In minutes after midnight, by the zone of a stock that trades there. */
const LUNCH_BREAKS: Record<string, readonly [number, number] | undefined> = {
  'Asia/Hong_Kong': [TRADING_PERIODS_MINUTES[0][1], TRADING_PERIODS_MINUTES[1][0]],
  'Asia/Shanghai': [11 * 60 + 30, 13 * 60],
};

interface DatedFindings extends Pick<DayFindings, 'traded' | 'pauses' | 'gapMs'> {
  readonly date: string;
}

interface Gap {
  readonly span: Span;
  /** Without the part that lies in a break. */
  readonly lostMs: number;
}

/** When a stock usually trades. Its days show that, since most symbols name no market. */
export class UsualHours {
  /** In order, and apart from each other. */
  readonly breaks: readonly ClockSpan[];
  /** Absent with too few days to tell. */
  private readonly traded?: ClockSpan;

  constructor(
    private readonly zone: string,
    sample: readonly DatedFindings[],
  ) {
    const days = sample.filter(({ traded }) => traded);
    const majority = Math.max(2, Math.floor(days.length / 2) + 1);
    const onMostDays = (pick: (day: DatedFindings) => readonly Span[]): ClockSpan[] =>
      coveredBy(
        majority,
        days.flatMap((day) => pick(day).map((span) => this.onClock(day.date, span))),
      );
    const lunch = LUNCH_BREAKS[zone];
    const known: ClockSpan[] = lunch ? [[lunch[0] * MINUTE_MS, lunch[1] * MINUTE_MS]] : [];
    this.breaks = coveredBy(1, [...known, ...onMostDays(({ pauses }) => pauses)]);
    const traded = onMostDays((day) => [day.traded!]);
    if (traded.length > 0) this.traded = [traded[0][0], traded[traded.length - 1][1]];
  }

  gapsOf({ date, pauses, gapMs }: DatedFindings): Gap[] {
    return pauses.map((span) => ({ span, lostMs: this.tradingMs(date, span) })).filter(({ lostMs }) => lostMs > gapMs);
  }

  /** The usual trading time that lies before the day's first book, and after its last. */
  missedMs({ date, traded }: DatedFindings): { start: number; end: number } {
    if (!traded || !this.traded) return { start: 0, end: 0 };
    const [[firstMs, lastMs], [openMs, closeMs]] = [this.onClock(date, traded), this.traded];
    return {
      start: this.outsideBreaksMs([openMs, Math.min(firstMs, closeMs)]),
      end: this.outsideBreaksMs([Math.max(lastMs, openMs), closeMs]),
    };
  }

  tradingMs(date: string, span: Span): number {
    return this.outsideBreaksMs(this.onClock(date, span));
  }

  private outsideBreaksMs([startMs, endMs]: ClockSpan): number {
    const inBreaks = this.breaks.map(([from, to]) => Math.max(0, Math.min(endMs, to) - Math.max(startMs, from)));
    return Math.max(0, endMs - startMs - sum(inBreaks));
  }

  /** Both ends take the start's offset, so that a change of the clocks makes no gap. */
  private onClock(date: string, [startMs, endMs]: Span): ClockSpan {
    const { offsetNanoseconds } = Temporal.Instant.fromEpochMilliseconds(startMs).toZonedDateTimeISO(this.zone);
    const midnightMs = Date.parse(date) - offsetNanoseconds / 1e6;
    return [startMs - midnightMs, endMs - midnightMs];
  }
}

/** The times that lie within at least `least` of the spans. */
function coveredBy(least: number, spans: readonly ClockSpan[]): ClockSpan[] {
  const edges = spans.flatMap(([startMs, endMs]) => [
    { atMs: startMs, step: 1 },
    { atMs: endMs, step: -1 },
  ]);
  const covered: ClockSpan[] = [];
  let depth = 0;
  let startMs = 0;
  for (const { atMs, step } of edges.sort((a, b) => a.atMs - b.atMs || b.step - a.step)) {
    depth += step;
    if (step > 0 && depth === least) startMs = atMs;
    if (step < 0 && depth === least - 1 && atMs > startMs) covered.push([startMs, atMs]);
  }
  return covered;
}
