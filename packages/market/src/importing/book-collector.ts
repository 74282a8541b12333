import type { BookRow } from '../formats/book-format.js';
import { BookDay } from './book-day.js';
import type { DayTally } from './day-tally.js';
import { StreamCollector } from './stream-collector.js';
import { TickInference } from './tick-inference.js';
import type { DayEvent } from './types.js';

/** What waits for late books even when memory is short. At that depth, it comes to 26 kB for each stock. */
const [KEPT_BOOKS, MAX_KEPT_LEVELS] = [8, 50];

/** Turns one stock's book rows into blocks, day by day. */
export class BookCollector extends StreamCollector<BookRow, BookDay> {
  readonly tickInference = new TickInference();
  /** The day before the current one, while late books of it may still come: markets trade through midnight. */
  private left: BookDay | undefined;

  get heldBytes(): number {
    return (this.current?.state.heldBytes ?? 0) + (this.left?.heldBytes ?? 0);
  }

  add(row: BookRow): void {
    const stamp = { seconds: this.clock.utcSeconds(row.time), nanoseconds: row.time.nanoseconds };
    const previous = this.current?.state;
    const day = this.dayAt(stamp.seconds, row).state;
    if (day !== previous) {
      if (day !== this.left) this.left?.release();
      this.left = previous;
    }
    if (this.left && !this.left.isNear(stamp)) this.releaseLeft();
    day.add(stamp, row);
  }

  release(): void {
    this.releaseLeft();
    const day = this.current?.state;
    day?.release(day.levels <= MAX_KEPT_LEVELS ? KEPT_BOOKS : 0);
  }

  override finish(): DayEvent[] {
    this.releaseLeft();
    this.current?.state.release();
    const books = super.finish();
    return [...books, ...[...this.days.values()].flatMap(({ state }) => state.eventTally?.summary() ?? [])];
  }

  protected startDay(tally: DayTally, firstRow: BookRow): BookDay {
    return new BookDay(this.symbol, tally, firstRow, this.tickInference, this.emit);
  }

  private releaseLeft(): void {
    this.left?.release();
    this.left = undefined;
  }
}
