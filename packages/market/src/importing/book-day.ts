import { InputError } from '../errors.js';
import { LEVEL_VALUES, type BookRow } from '../formats/book-format.js';
import { compareStamps, type Stamp } from '../time.js';
import { formatCount } from '../wording.js';
import type { BlockBuffer } from './block-buffer.js';
import { DayTally } from './day-tally.js';
import { EventBuffer } from './event-buffer.js';
import { HeldBooks } from './held-books.js';
import { MAX_LATE_BOOKS, MAX_LATE_SECONDS } from './limits.js';
import { beforeAllTimes, goesBack } from './stream-collector.js';
import type { TickInference } from './tick-inference.js';
import type { BlockEvent } from './types.js';

/** A feed may send a book twice, but this many in succession are a stretch that two files share. */
const MAX_REPEATED_BOOKS = 10;

/** One stock's books on one day, put in time order, and their events in blocks of the same ticks. */
export class BookDay {
  readonly levels: number;
  /** Where the day's books come with their events. */
  readonly eventTally: DayTally | undefined;
  private readonly events = new EventBuffer();
  /** Nothing while no book waits, since an import may have 250,000 days. */
  private held: HeldBooks | undefined;
  private latest = beforeAllTimes();
  private sentUntil = beforeAllTimes();
  private hasAdvanced = false;
  private repeatedBooks = 0;

  constructor(
    private readonly symbol: string,
    private readonly tally: DayTally,
    { values, event }: BookRow,
    private readonly tickInference: TickInference,
    private readonly emit: (event: BlockEvent) => void,
  ) {
    this.levels = values.length / LEVEL_VALUES;
    this.eventTally = event && new DayTally(symbol, 'events', tally.day);
    tally.addToDigest(`${this.levels} levels`);
  }

  get heldBytes(): number {
    return (this.held?.heldBytes ?? 0) + this.events.heldBytes;
  }

  /** Whether the day's next books could still be late ones, once the stock has come to this time. */
  isNear({ seconds }: Stamp): boolean {
    return !this.eventTally && Math.abs(seconds - this.latest.seconds) <= MAX_LATE_SECONDS;
  }

  add(stamp: Stamp, row: BookRow): void {
    this.checkShape(row);
    const held = (this.held ??= this.hold());
    const order = compareStamps(this.latest, stamp);
    if (order > 0) {
      this.checkLate(stamp, held.placeOfCopy(stamp, row.values, this.repeatedBooks));
      this.tally.countReordered();
      return held.addLate(stamp.seconds, stamp.nanoseconds, row.values);
    }
    if (order < 0 && order > -Infinity) this.hasAdvanced = true;
    this.latest = stamp;
    this.repeatedBooks = 0;
    if (row.event) this.events.add(stamp, row.event);
    held.add(stamp.seconds, stamp.nanoseconds, row.values);
  }

  /** Sends on all but the `kept` latest books. */
  release(kept = 0): void {
    const keeps = kept > 0 && !this.eventTally;
    this.held?.release(keeps ? kept : 0);
    if (!keeps) this.held = undefined;
  }

  private hold(): HeldBooks {
    return new HeldBooks(this.levels, this.eventTally ? 0 : MAX_LATE_BOOKS, (buffer, last) => this.send(buffer, last));
  }

  private checkShape({ values, event }: BookRow): void {
    const { symbol, levels, tally } = this;
    if (values.length !== levels * LEVEL_VALUES) {
      throw new InputError(
        `${symbol} has ${levels} levels earlier on ${tally.day}, and ${values.length / LEVEL_VALUES} here. A day must have one depth.`,
      );
    }
    if (!event !== !this.eventTally) {
      throw new InputError(
        `${symbol} has books both with and without order events on ${tally.day}. Import only one source of a day.`,
      );
    }
  }

  private checkLate(stamp: Stamp, placeOfCopy: number | undefined): void {
    this.repeatedBooks = placeOfCopy === undefined ? 0 : this.repeatedBooks + 1;
    const objection = this.objectionTo(stamp, placeOfCopy === 0 && this.sentUntil.seconds === -Infinity);
    if (objection) throw goesBack(this.symbol, this.tally.day, this.latest, stamp, objection);
  }

  private objectionTo(late: Stamp, repeatsFirstBook: boolean): string | undefined {
    if (this.eventTally) return 'Each order event builds on the last, so they are not sorted for you.';
    if (repeatsFirstBook || this.repeatedBooks >= MAX_REPEATED_BOOKS) {
      return 'The rows repeat earlier ones, as when two files overlap.';
    }
    const isTooOld = compareStamps(this.latest, { ...late, seconds: late.seconds + MAX_LATE_SECONDS }) > 0;
    if (!isTooOld && compareStamps(this.sentUntil, late) <= 0) return undefined;
    if (!this.hasAdvanced) return 'The rows seem to be sorted newest first.';
    return isTooOld
      ? `Only rows that are up to ${MAX_LATE_SECONDS} seconds late are put in order.`
      : `Too many later rows came first: ${formatCount(MAX_LATE_BOOKS)} may, or fewer among hundreds of stocks.`;
  }

  private send(buffer: BlockBuffer, last: Stamp): void {
    const { tally, eventTally, events } = this;
    this.sentUntil = last;
    tally.addToDigest(buffer.canonicalRows());
    const block = buffer.takeBlock(tally.day);
    this.tickInference.add(block);
    this.emit(tally.addBooks(block));
    if (!eventTally) return;
    eventTally.addToDigest(events.canonicalRows());
    this.emit(eventTally.addEvents(events.takeBlock(block)));
  }
}
