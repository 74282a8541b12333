import { InputError } from '../errors.js';
import { compareStamps, formatStamp, type Stamp } from '../time.js';
import { DayTally } from './day-tally.js';
import { MAX_RETURNS_TO_DAY } from './limits.js';
import type { BlockEvent, DayEvent, Stream } from './types.js';
import type { ZoneClock } from './zone-clock.js';

export const beforeAllTimes = (): Stamp => ({ seconds: -Infinity, nanoseconds: 0 });

const formatUtc = (stamp: Stamp): string => `${formatStamp(stamp).split(' ')[1]} UTC`;

export function goesBack(symbol: string, day: string, from: Stamp, to: Stamp, cause?: string): InputError {
  const fault = `${symbol} goes back in time on ${day}, from ${formatUtc(from)} to ${formatUtc(to)}.`;
  const cure = "Sort the rows by time, and give a day's files once each, in order.";
  return new InputError([fault, cause, cure].filter(Boolean).join(' '));
}

export interface Day<State> {
  readonly tally: DayTally;
  readonly state: State;
  returns: number;
}

/** Sorts the rows of one stock's stream into days. `State` is what a stream must remember to continue a day. */
export abstract class StreamCollector<Row, State> {
  protected readonly days = new Map<string, Day<State>>();
  protected current: Day<State> | undefined;

  constructor(
    protected readonly symbol: string,
    private readonly stream: Stream,
    protected readonly clock: ZoneClock,
    protected readonly emit: (event: BlockEvent) => void,
  ) {}

  get dayCount(): number {
    return this.days.size;
  }

  abstract get heldBytes(): number;

  abstract add(row: Row): void;

  /** Sends on rows that are waiting, and frees their memory. */
  abstract release(): void;

  /** Sends on the last rows, and sums up each day. */
  finish(): DayEvent[] {
    this.leaveDay();
    return Array.from(this.days.values(), ({ tally }) => tally.summary());
  }

  protected abstract startDay(tally: DayTally, firstRow: Row): State;

  /** Called before each change of day, and at the end. */
  protected leaveDay(): void {}

  protected dayAt(utcSeconds: number, row: Row): Day<State> {
    const date = this.clock.dateAt(utcSeconds);
    if (this.current?.tally.day === date) return this.current;
    this.leaveDay();
    let day = this.days.get(date);
    if (!day) {
      const tally = new DayTally(this.symbol, this.stream, date);
      this.days.set(date, (day = { tally, state: this.startDay(tally, row), returns: 0 }));
    } else if (++day.returns > MAX_RETURNS_TO_DAY) {
      throw new InputError(
        `The rows of ${this.symbol} come back to ${date} over ${MAX_RETURNS_TO_DAY} times. Sort them by date and time.`,
      );
    }
    return (this.current = day);
  }

  protected checkOrder(earlier: Stamp, later: Stamp): void {
    if (this.current && compareStamps(earlier, later) > 0)
      throw goesBack(this.symbol, this.current.tally.day, earlier, later);
  }
}
