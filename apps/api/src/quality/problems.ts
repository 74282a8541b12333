import { sum } from '@lobscope/market/arithmetic';
import { LONGEST_GAP_NS } from '@lobscope/market/book/usable';
import { formatCount } from '@lobscope/market/wording';
import { count, list } from '@lobscope/ml/comparison/wording';
import { CLASS_NAMES } from '@lobscope/ml/price/data/samples';
import type { TopFaults } from './book-faults.js';
import type { DayQuality, Problem } from './quality-types.js';

/** Of a day's ticks. */
const SHARES = { unusable: 0.01, mostlyUnusable: 0.25, outOfHours: 0.5, offGrid: 0.05, covered: 0.9, oneClass: 0.95 };
/** What ends a study's segment is also what counts as a long time here. */
const LONG_SECONDS = LONGEST_GAP_NS / 1e9;

const FAULT_NAMES: Record<keyof TopFaults, string> = { oneSided: 'one-sided', locked: 'locked', crossed: 'crossed' };

export interface MeasuredDay extends Omit<DayQuality, 'grade' | 'problems'> {
  readonly inHours: TopFaults;
  readonly lateStartSeconds: number;
  readonly earlyEndSeconds: number;
  /** Trading time between the last queue and the last book. */
  readonly staleQueueSeconds: number;
}

type Finding = false | Omit<Problem, 'kind'>;

const CHECKS: Record<string, (day: MeasuredDay) => Finding> = {
  outOfHours: ({ outOfHoursTicks, ticks }) =>
    outOfHoursTicks >= SHARES.outOfHours * ticks &&
    bad(`${percent(outOfHoursTicks / ticks)} of books are outside continuous trading: check the time zone`),

  unusable({ inHours, ticks, outOfHoursTicks }) {
    const kinds = (Object.keys(FAULT_NAMES) as (keyof TopFaults)[]).filter((kind) => inHours[kind] > 0);
    const share = sum(kinds.map((kind) => inHours[kind])) / (ticks - outOfHoursTicks);
    const why = list(kinds.map((kind) => `${formatCount(inHours[kind])} ${FAULT_NAMES[kind]}`));
    const graded = share >= SHARES.mostlyUnusable ? bad : warning;
    return share >= SHARES.unusable && graded(`${percent(share)} of books in trading hours are unusable: ${why}`);
  },

  gaps({ gaps, longestGap }) {
    if (!longestGap) return false;
    const { seconds, start } = longestGap;
    const longest = `${duration(seconds)} from ${start.slice(11, 19)}`;
    const message = gaps === 1 ? `A gap of ${longest}` : `${count(gaps, 'gap')}, the longest ${longest}`;
    return seconds > LONG_SECONDS ? bad(message) : warning(message);
  },

  lateStart: ({ lateStartSeconds }) =>
    lateStartSeconds > LONG_SECONDS && warning(`Starts ${duration(lateStartSeconds)} of trading later than usual`),

  earlyEnd: ({ earlyEndSeconds }) =>
    earlyEndSeconds > LONG_SECONDS && warning(`Ends ${duration(earlyEndSeconds)} of trading earlier than usual`),

  reordered: ({ reorderedTicks }) => reorderedTicks > 0 && warning(`${count(reorderedTicks, 'row')} out of time order`),

  offGrid: ({ offGridTicks, ticks }) =>
    offGridTicks > 0 &&
    (offGridTicks >= SHARES.offGrid * ticks ? bad : warning)(
      `${count(offGridTicks, 'book')} with a price off the tick grid`,
    ),

  queueCoverage: ({ queueCoverage: share }) =>
    share !== null &&
    share < SHARES.covered &&
    warning(`${share === 0 ? 'No usable tick has' : `Only ${percent(share)} of usable ticks have`} both queues`),

  staleQueues: ({ staleQueueSeconds }) =>
    staleQueueSeconds > LONG_SECONDS &&
    warning(`Queues stop ${duration(staleQueueSeconds)} of trading before the books`),

  noSamples: ({ samples }) => samples === 0 && bad('No samples: too few usable ticks in a row'),

  oneClass({ classCounts, samples }) {
    const most = Math.max(...classCounts);
    const name = CLASS_NAMES[classCounts.indexOf(most)];
    return most / samples >= SHARES.oneClass && warning(`${percent(most / samples)} of samples are ${name}`);
  },
};

/** The bad problems come first, and the day takes the grade of its worst. */
export function gradeDay(day: MeasuredDay): Pick<DayQuality, 'grade' | 'problems'> {
  const problems = Object.entries(CHECKS)
    .flatMap(([kind, check]) => {
      const finding = check(day);
      return finding ? [{ kind, ...finding }] : [];
    })
    .sort((a, b) => Number(b.grade === 'bad') - Number(a.grade === 'bad'));
  return { grade: problems.at(0)?.grade ?? 'good', problems };
}

function bad(message: string): Finding {
  return { grade: 'bad', message };
}

function warning(message: string): Finding {
  return { grade: 'warning', message };
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
