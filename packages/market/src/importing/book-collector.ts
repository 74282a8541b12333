import { BLOCK_TICKS } from '../book/block.js';
import { InputError } from '../errors.js';
import { LEVEL_VALUES, type BookRow } from '../formats/book-format.js';
import { BlockBuffer } from './block-buffer.js';
import { DayTally } from './day-tally.js';
import { EventBuffer } from './event-buffer.js';
import { beforeAllTimes, StreamCollector, type Stamp } from './stream-collector.js';
import { TickInference } from './tick-inference.js';
import type { DayEvent } from './types.js';

interface BookDay {
  readonly levels: number;
  /** Where the day's books come with their events. */
  readonly eventTally: DayTally | undefined;
  latest: Stamp;
}

/** Turns one stock's book rows into blocks, and their events into blocks of the same ticks. */
export class BookCollector extends StreamCollector<BookRow, BookDay> {
  readonly tickInference = new TickInference();
  private readonly events = new EventBuffer();
  private buffer: BlockBuffer | undefined;

  get heldBytes(): number {
    return (this.buffer?.heldBytes ?? 0) + this.events.heldBytes;
  }

  add(row: BookRow): void {
    const stamp = { seconds: this.clock.utcSeconds(row.time), nanoseconds: row.time.nanoseconds };
    const levels = row.values.length / LEVEL_VALUES;
    const { tally, state } = this.dayAt(stamp.seconds, row);
    if (levels !== state.levels) {
      throw new InputError(
        `${this.symbol} has ${state.levels} levels earlier on ${tally.day}, and ${levels} here. A day must have one depth.`,
      );
    }
    if (!row.event !== !state.eventTally) {
      throw new InputError(
        `${this.symbol} has books both with and without order events on ${tally.day}. Import only one source of a day.`,
      );
    }
    this.checkOrder(state.latest, stamp);
    state.latest = stamp;
    if (this.buffer?.levels !== levels) this.buffer = new BlockBuffer(levels);
    this.buffer.add(stamp.seconds, stamp.nanoseconds, row.values);
    if (row.event) this.events.add(stamp, row.event);
    if (this.buffer.ticks === BLOCK_TICKS) this.endBlock();
  }

  release(): void {
    this.leaveDay();
  }

  override finish(): DayEvent[] {
    const books = super.finish();
    return [...books, ...[...this.days.values()].flatMap(({ state }) => state.eventTally?.summary() ?? [])];
  }

  protected startDay(tally: DayTally, { values, event }: BookRow): BookDay {
    const levels = values.length / LEVEL_VALUES;
    tally.addToDigest(`${levels} levels`);
    return { levels, eventTally: event && new DayTally(this.symbol, 'events', tally.day), latest: beforeAllTimes() };
  }

  protected leaveDay(): void {
    this.endBlock();
    this.buffer = undefined;
  }

  private endBlock(): void {
    const { buffer, current } = this;
    if (!current || !buffer?.ticks) return;
    current.tally.addToDigest(buffer.canonicalRows());
    const block = buffer.takeBlock(current.tally.day);
    this.tickInference.add(block);
    this.emit(current.tally.addBooks(block));
    const { eventTally } = current.state;
    if (!eventTally) return;
    eventTally.addToDigest(this.events.canonicalRows());
    this.emit(eventTally.addEvents(this.events.takeBlock(block)));
  }
}
