import { BLOCK_TICKS } from '../book/block.js';
import { InputError } from '../errors.js';
import { LEVEL_VALUES, type BookRow } from '../formats/book-format.js';
import { BlockBuffer } from './block-buffer.js';
import type { DayTally } from './day-tally.js';
import { beforeAllTimes, StreamCollector, type Stamp } from './stream-collector.js';
import { TickInference } from './tick-inference.js';

interface BookDay {
  readonly levels: number;
  latest: Stamp;
}

/** Turns one stock's book rows into blocks. */
export class BookCollector extends StreamCollector<BookRow, BookDay> {
  readonly tickInference = new TickInference();
  private buffer: BlockBuffer | undefined;

  get heldBytes(): number {
    return this.buffer?.heldBytes ?? 0;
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
    this.checkOrder(state.latest, stamp);
    state.latest = stamp;
    if (this.buffer?.levels !== levels) this.buffer = new BlockBuffer(levels);
    this.buffer.add(stamp.seconds, stamp.nanoseconds, row.values);
    if (this.buffer.ticks === BLOCK_TICKS) this.endBlock();
  }

  release(): void {
    this.leaveDay();
  }

  protected startDay(tally: DayTally, { values }: BookRow): BookDay {
    const levels = values.length / LEVEL_VALUES;
    tally.addToDigest(`${levels} levels`);
    return { levels, latest: beforeAllTimes() };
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
  }
}
