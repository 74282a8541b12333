import { Temporal } from 'temporal-polyfill';
import { InputError } from '../errors.js';
import type { WrittenTime } from '../tables/time-reader.js';
import { DAY_SECONDS } from '../time.js';
import { quote } from '../wording.js';

const EPOCH = new Temporal.PlainDateTime(1970, 1, 1);

interface LocalDay {
  readonly date: string;
  readonly startSeconds: number;
  readonly endSeconds: number;
}

function epochIn(zone: string): Temporal.ZonedDateTime {
  try {
    return new Temporal.ZonedDateTime(0n, zone.trim());
  } catch {
    throw new InputError(`The zone ${quote(zone)} is unknown. Give --zone a name like Asia/Hong_Kong or UTC.`);
  }
}

/** The zone's name in its usual letter case. */
export function zoneName(zone: string): string {
  return epochIn(zone).timeZoneId;
}

/** True for two names of one zone, such as Asia/Calcutta and Asia/Kolkata. */
export function isSameZone(a: string, b: string): boolean {
  return epochIn(a).equals(epochIn(b));
}

/** Converts between UTC and one zone's clock. Temporal is too slow to ask for every row, so it is asked once a day. */
export class ZoneClock {
  private readonly days = new Map<number, LocalDay>();
  /** For the days on which the clocks change. */
  private readonly minuteStarts = new Map<number, number>();

  constructor(readonly zone: string) {}

  utcSeconds({ seconds, offsetSeconds }: WrittenTime): number {
    if (offsetSeconds !== undefined) return seconds - offsetSeconds;
    const day = this.day(Math.floor(seconds / DAY_SECONDS));
    if (day.endSeconds - day.startSeconds === DAY_SECONDS) return day.startSeconds + (seconds % DAY_SECONDS);
    return this.minuteStart(Math.floor(seconds / 60)) + (seconds % 60);
  }

  /** As YYYY-MM-DD. */
  dateAt(utcSeconds: number): string {
    return this.dayAt(utcSeconds).date;
  }

  /** What the clock shows, in seconds after midnight. */
  secondsOfDay(utcSeconds: number): number {
    const day = this.dayAt(utcSeconds);
    if (day.endSeconds - day.startSeconds === DAY_SECONDS) return utcSeconds - day.startSeconds;
    const { hour, minute, second } = new Temporal.ZonedDateTime(BigInt(utcSeconds) * 1_000_000_000n, this.zone);
    return hour * 3600 + minute * 60 + second;
  }

  private dayAt(utcSeconds: number): LocalDay {
    const index = Math.floor(utcSeconds / DAY_SECONDS);
    const day = this.day(index);
    if (utcSeconds < day.startSeconds) return this.day(index - 1);
    return utcSeconds < day.endSeconds ? day : this.day(index + 1);
  }

  private day(index: number): LocalDay {
    let day = this.days.get(index);
    if (!day) {
      const date = EPOCH.toPlainDate().add({ days: index });
      const [startSeconds, endSeconds] = [date, date.add({ days: 1 })].map(
        (date) => date.toZonedDateTime(this.zone).epochMilliseconds / 1000,
      );
      this.days.set(index, (day = { date: date.toString(), startSeconds, endSeconds }));
    }
    return day;
  }

  private minuteStart(minutes: number): number {
    let start = this.minuteStarts.get(minutes);
    if (start === undefined) {
      const local = EPOCH.add({ minutes });
      const earlier = local.toZonedDateTime(this.zone, { disambiguation: 'earlier' });
      if (!earlier.equals(local.toZonedDateTime(this.zone, { disambiguation: 'later' }))) {
        const fault = earlier.toPlainDateTime().equals(local) ? 'happens twice' : 'does not exist';
        throw new InputError(
          `The time ${local.toString({ smallestUnit: 'minute' })} ${fault} in ${this.zone}, as the clocks change. ` +
            'Write times with their offset from UTC, or check --zone.',
        );
      }
      this.minuteStarts.set(minutes, (start = earlier.epochMilliseconds / 1000));
    }
    return start;
  }
}
