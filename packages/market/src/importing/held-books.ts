import { BLOCK_TICKS } from '../book/block.js';
import { LEVEL_VALUES } from '../formats/book-format.js';
import { compareStamps, type Stamp } from '../time.js';
import { BlockBuffer, TIME_VALUES } from './block-buffer.js';

/**
 * One day's books on their way into blocks. A full block waits until `lateBooks` more have come, in case some belong in
 * it. Books that come in order are never copied or sorted.
 */
export class HeldBooks {
  private readonly width: number;
  private front: BlockBuffer;
  /** Takes the books that follow a full `front`. */
  private back: BlockBuffer;
  private isSorted = true;

  constructor(
    private readonly levels: number,
    private readonly lateBooks: number,
    /** Must empty the buffer. */
    private readonly send: (buffer: BlockBuffer, last: Stamp) => void,
  ) {
    this.width = TIME_VALUES + levels * LEVEL_VALUES;
    [this.front, this.back] = [new BlockBuffer(levels), new BlockBuffer(levels)];
  }

  get heldBytes(): number {
    return this.front.heldBytes + this.back.heldBytes;
  }

  add(seconds: number, nanoseconds: number, values: Float64Array): void {
    this.open.add(seconds, nanoseconds, values);
    if (this.ticks < BLOCK_TICKS + this.lateBooks) return;
    this.sort();
    this.sendBlock(this.front);
    [this.front, this.back] = [this.back, this.front];
  }

  addLate(seconds: number, nanoseconds: number, values: Float64Array): void {
    this.isSorted = false;
    this.add(seconds, nanoseconds, values);
  }

  /**
   * How many books came before one with this time and these values. The search passes over the `skipped` last ones, and
   * ends at the first that is earlier.
   */
  placeOfCopy(stamp: Stamp, values: Float64Array, skipped: number): number | undefined {
    const { width } = this;
    const [front, back] = [this.front.canonicalRows(), this.back.canonicalRows()];
    for (let tick = this.ticks - skipped - 1; tick >= 0; tick--) {
      const rows = tick < BLOCK_TICKS ? front : back;
      const at = (tick % BLOCK_TICKS) * width;
      const order = rows[at] - stamp.seconds || rows[at + 1] - stamp.nanoseconds;
      if (order < 0) break;
      if (order === 0 && values.every((value, place) => value === rows[at + TIME_VALUES + place])) return tick;
    }
    return undefined;
  }

  /** Sends on all but the `kept` latest books, and frees their memory. */
  release(kept: number): void {
    if (this.ticks <= kept) return;
    this.sort();
    const { front, back } = this;
    const rest = this.rowsFrom(this.ticks - kept);
    front.ticks -= Math.max(0, kept - back.ticks);
    back.ticks = Math.max(0, back.ticks - kept);
    for (const buffer of [front, back]) if (buffer.ticks > 0) this.sendBlock(buffer);
    this.refill(rest);
  }

  private get ticks(): number {
    return this.front.ticks + this.back.ticks;
  }

  private get open(): BlockBuffer {
    return this.front.ticks < BLOCK_TICKS ? this.front : this.back;
  }

  private sendBlock(buffer: BlockBuffer): void {
    const [seconds, nanoseconds] = buffer.canonicalRows().subarray(-this.width);
    this.send(buffer, { seconds, nanoseconds });
  }

  private sort(): void {
    if (!this.isSorted) this.refill(this.rowsFrom(0).sort(compareStamps));
    this.isSorted = true;
  }

  private rowsFrom(firstTick: number): (Stamp & { values: Float64Array })[] {
    const { width } = this;
    const [front, back] = [this.front.canonicalRows(), this.back.canonicalRows()];
    return Array.from({ length: this.ticks - firstTick }, (_, index) => {
      const start = (firstTick + index) * width;
      const [rows, at] = start < front.length ? [front, start] : [back, start - front.length];
      return { seconds: rows[at], nanoseconds: rows[at + 1], values: rows.subarray(at + TIME_VALUES, at + width) };
    });
  }

  private refill(rows: readonly (Stamp & { values: Float64Array })[]): void {
    [this.front, this.back] = [new BlockBuffer(this.levels), new BlockBuffer(this.levels)];
    for (const { seconds, nanoseconds, values } of rows) this.open.add(seconds, nanoseconds, values);
  }
}
