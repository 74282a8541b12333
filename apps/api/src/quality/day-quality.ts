import { sum } from '@lobscope/market/arithmetic';
import { Temporal } from 'temporal-polyfill';
import type { StockDay } from '../generated/client.js';
import type { Inspection } from './inspect-day.js';
import { gradeDay, type MeasuredDay } from './problems.js';
import type { DayQuality } from './quality-types.js';
import type { UsualHours } from './usual-hours.js';

export interface DayTotals {
  readonly books: Pick<StockDay, 'date' | 'ticks' | 'unusableTicks' | 'reorderedTicks'>;
  readonly queues?: Pick<StockDay, 'reorderedTicks' | 'lastNs'>;
}

interface StockFacts {
  readonly zone: string;
  readonly hours: UsualHours;
  readonly hasQueues: boolean;
}

/** Sets what a day's blocks showed against the rest of its stock. That is cheap, and so is never stored. */
export function describeDay(
  { books, queues }: DayTotals,
  { findings, classCounts }: Inspection,
  { zone, hours, hasQueues }: StockFacts,
): DayQuality {
  const { date, ticks, unusableTicks } = books;
  const { inHours, outOfHours, outOfHoursTicks, offGridTicks, traded } = findings;
  const gaps = hours.gapsOf({ date, ...findings }).sort((a, b) => b.lostMs - a.lostMs);
  const missedMs = hours.missedMs({ date, ...findings });
  const onClock = (timeMs: number): string =>
    Temporal.Instant.fromEpochMilliseconds(timeMs).toString({ timeZone: zone });
  const staleMs = queues && traded ? hours.tradingMs(date, [Number(queues.lastNs / 1_000_000n), traded[1]]) : 0;
  const measured: MeasuredDay = {
    date,
    ticks,
    unusableTicks,
    inHours,
    outOfHoursTicks,
    offGridTicks,
    classCounts,
    crossedTicks: inHours.crossed + outOfHours.crossed,
    lockedTicks: inHours.locked + outOfHours.locked,
    oneSidedTicks: inHours.oneSided + outOfHours.oneSided,
    reorderedTicks: books.reorderedTicks + (queues?.reorderedTicks ?? 0),
    gaps: gaps.length,
    longestGap:
      gaps.length > 0
        ? { start: onClock(gaps[0].span[0]), end: onClock(gaps[0].span[1]), seconds: gaps[0].lostMs / 1000 }
        : null,
    lateStartSeconds: missedMs.start / 1000,
    earlyEndSeconds: missedMs.end / 1000,
    queueCoverage: hasQueues && ticks > unusableTicks ? findings.coveredTicks / (ticks - unusableTicks) : null,
    staleQueueSeconds: staleMs / 1000,
    samples: sum(classCounts),
  };
  return { ...measured, ...gradeDay(measured) };
}
