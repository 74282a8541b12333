import { CLASSES } from '@/scores/scores';
import { Badge } from '@/ui/badge';
import { formatCount, formatSeconds, formatShare } from '@/ui/format';
import type { Column } from '@/ui/table';
import { DayLink } from './day-link';
import { GRADES } from './grades';
import type { DayQuality } from './use-quality';

const NONE = '–';

const DAY_COLUMNS: Column<DayQuality>[] = [
  { title: 'Date', cell: ({ date }) => <DayLink date={date}>{date}</DayLink> },
  { title: 'Grade', cell: ({ grade }) => <Badge tone={GRADES[grade].tone}>{GRADES[grade].title}</Badge> },
];

export const PROBLEM_COLUMNS: Column<DayQuality>[] = [
  ...DAY_COLUMNS,
  {
    title: 'Why',
    kind: 'wraps',
    exported: ({ problems }) => problems.map(({ message }) => message).join('; '),
    cell: ({ problems }) => problems.map(({ kind, message }) => <div key={kind}>{message}</div>),
  },
];

function counted(group: string, title: string, pick: (day: DayQuality) => number): Column<DayQuality> {
  return {
    group,
    title,
    kind: 'number',
    exported: pick,
    cell: (day) => (pick(day) > 0 ? formatCount(pick(day)) : NONE),
  };
}

export const FIGURE_COLUMNS: Column<DayQuality>[] = [
  ...DAY_COLUMNS,
  counted('Ticks', 'Crossed', (day) => day.crossedTicks),
  counted('Ticks', 'Locked', (day) => day.lockedTicks),
  counted('Ticks', 'One-sided', (day) => day.oneSidedTicks),
  counted('Ticks', 'Off hours', (day) => day.outOfHoursTicks),
  counted('Ticks', 'Reordered', (day) => day.reorderedTicks),
  counted('Ticks', 'Off grid', (day) => day.offGridTicks),
  counted('Gaps', 'Count', (day) => day.gaps),
  {
    group: 'Gaps',
    title: 'Longest',
    kind: 'number',
    exported: ({ longestGap }) => ({ 'Longest gap (s)': longestGap?.seconds }),
    cell: ({ longestGap }) => (longestGap ? formatSeconds(longestGap.seconds) : NONE),
  },
  {
    title: 'With queues',
    kind: 'number',
    exported: ({ queueCoverage }) => queueCoverage,
    cell: ({ queueCoverage }) => (queueCoverage === null ? NONE : formatShare(queueCoverage)),
  },
  ...CLASSES.map((title, at): Column<DayQuality> => ({
    group: 'Classes',
    title,
    kind: 'number',
    exported: ({ samples, classCounts }) => (samples > 0 ? classCounts[at] / samples : null),
    cell: ({ samples, classCounts }) => (samples > 0 ? formatShare(classCounts[at] / samples) : NONE),
  })),
];
