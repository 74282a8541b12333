import { InputError } from '@lobscope/market/errors';
import { FIRST_TEST_DAY, isFi2010Stock, TRAIN_SHARE } from '@lobscope/market/formats/fi-2010/benchmark';
import { cutInOrder, mapParts, MIN_DAYS_TO_SPLIT_BY_DAY, type Part } from '../../study/parts.js';
import { WINDOW_TICKS, type DateRanges } from '../settings.js';
import type { PriceRunResult } from '../types.js';
import { clipRanges, countTicks, type DatedRange, type Series, type TickRange } from './series.js';

export interface SplitPart extends TickRange {
  /** The series' segments, cut at the part's ends. */
  readonly segments: readonly DatedRange[];
  /** The samples: one run of consecutive ticks for each segment that is long enough. */
  readonly spans: readonly DatedRange[];
  /** Those left out of `spans` for want of queues. */
  readonly droppedSamples: number;
}

export interface Split {
  readonly by: PriceRunResult['splitBy'];
  readonly parts: Record<Part, SplitPart>;
}

function rangeOfDates({ symbol, days }: Series, part: Part, { from, to }: DateRanges[Part]): TickRange {
  const chosen = days.filter(({ day }) => from <= day && day <= to);
  if (chosen.length === 0) {
    throw new InputError(
      `${symbol} has no usable ticks in the ${part} dates, ${from} to ${to}. ` +
        `Choose dates within its data, which runs from ${days[0].day} to ${days[days.length - 1].day}.`,
    );
  }
  return { start: chosen[0].start, end: chosen[chosen.length - 1].end };
}

type Ranges = [by: Split['by'], ranges: Record<Part, TickRange>];

/** The parts of a stock that has usable ticks, where no dates are given. */
export function usualRanges({ symbol, days }: Pick<Series, 'symbol' | 'days'>): Ranges {
  const ticks = days[days.length - 1].end;
  const firstTestDay = isFi2010Stock(symbol) ? days.findIndex(({ day }) => day >= FIRST_TEST_DAY) : -1;
  if (firstTestDay > 0) {
    const testStart = days[firstTestDay].start;
    const cuts = [0, Math.floor(TRAIN_SHARE * testStart), testStart, ticks];
    return ['benchmark', mapParts((_, index) => ({ start: cuts[index], end: cuts[index + 1] }))];
  }
  if (days.length < MIN_DAYS_TO_SPLIT_BY_DAY) return ['ticks', cutInOrder(ticks)];
  // Counting by the ends of days sets the first one aside.
  return ['days', cutInOrder(days.length - 1, (day) => days[day].end)];
}

export function sampleSpans(segments: readonly DatedRange[], horizon: number): DatedRange[] {
  return segments
    .map(({ day, start, end }) => ({ day, start: start + Math.max(WINDOW_TICKS, horizon) - 1, end: end - horizon }))
    .filter(({ start, end }) => start < end);
}

export function splitSeries(series: Series, horizon: number, dates: DateRanges | null): Split {
  if (series.days.length === 0) {
    throw new InputError(
      `${series.symbol} has no usable ticks: none has a best bid below a best ask in continuous trading. ` +
        'Check its bid and ask columns and its time zone, and import it again.',
    );
  }
  const [by, ranges]: Ranges = dates
    ? ['dates', mapParts((part) => rangeOfDates(series, part, dates[part]))]
    : usualRanges(series);
  const history = Math.max(WINDOW_TICKS, horizon);
  const parts = mapParts((part): SplitPart => {
    const segments = clipRanges(series.segments, ranges[part]);
    const spans = sampleSpans(segments, horizon);
    if (spans.length === 0) {
      const longest = segments.reduce((most, { start, end }) => Math.max(most, end - start), 0);
      throw new InputError(
        `${series.symbol} has too little data: its ${part} part has no samples. At horizon ${horizon} a sample needs ` +
          `${history + horizon} usable ticks in a row, within one day and with no gap over 30 minutes, and the most ` +
          `there is ${longest}. Import more data${dates ? ', choose other dates' : ''} or shorten the horizon.`,
      );
    }
    return { ...ranges[part], segments, spans, droppedSamples: 0 };
  });
  return { by, parts };
}

/** Keeps the samples whose whole window lies in one of the ranges that have both queues. */
export function keepCovered(split: Split, covered: readonly TickRange[], symbol: string): Split {
  const parts = mapParts((name): SplitPart => {
    const part = split.parts[name];
    const spans = covered.flatMap(({ start, end }) => clipRanges(part.spans, { start: start + WINDOW_TICKS - 1, end }));
    if (spans.length === 0) {
      throw new InputError(
        `${symbol} has no ${name} sample with a bid and an ask queue for all ${WINDOW_TICKS} ticks of its window, from ` +
          `${part.spans[0].day} to ${part.spans[part.spans.length - 1].day}. Import queues for those days, check that ` +
          "they have the books' time zone, or choose dates that have queues.",
      );
    }
    return { ...part, spans, droppedSamples: countTicks(part.spans) - countTicks(spans) };
  });
  return { ...split, parts };
}
