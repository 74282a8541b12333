import { InputError } from '../errors.js';
import type { QueueRow } from '../formats/queue-format.js';
import { isSameTime, type WrittenTime } from '../tables/time-reader.js';

/** Real feeds have the odd short queue, so only what is common in a file counts. */
const MIN_FRAGMENTS = 5;
const MAX_FRAGMENT_SHARE = 0.25;

/** A row, and its place among the queues. */
export interface QueueEntry extends Pick<QueueRow, 'time' | 'side' | 'broker'> {
  /** Otherwise it is the next entry of the stock's latest queue on its side. */
  readonly startsQueue: boolean;
  /** The price level from 1, or 0 where it is unknown. */
  readonly position: number;
}

interface Run {
  readonly time: WrittenTime;
  firstPosition: number | undefined;
  lastPosition: number;
  lastRow: number;
  entries: number;
}

/** Whether a row with the run's time belongs to it. Under whole-second stamps, one time often has several queues. */
function continues(run: Run, { broker, position }: QueueRow, rowNumber: number): boolean {
  if (run.entries === 0) return false;
  if (position === undefined) return broker !== undefined && run.lastRow === rowNumber - 1;
  // After rows of the other side, a new queue would start at the best price again.
  return position >= run.lastPosition && (run.lastRow === rowNumber - 1 || position > (run.firstPosition ?? Infinity));
}

/** Finds where the queues of one file begin. */
export class QueueRuns {
  private readonly stocks = new Map<string, { rows: number; runBySide: (Run | undefined)[] }>();
  private queues = 0;
  private fragments = 0;

  place(symbol: string, row: QueueRow): QueueEntry {
    const { time, side, broker, position } = row;
    let stock = this.stocks.get(symbol);
    if (!stock) this.stocks.set(symbol, (stock = { rows: 0, runBySide: [] }));
    if (!row.sharesRow) stock.rows++;
    const latest = stock.runBySide[side];
    let run = latest && isSameTime(latest.time, time) ? latest : undefined;
    const startsQueue = !run || (row.startsQueue ?? !continues(run, row, stock.rows));
    if (!run || startsQueue) {
      this.queues++;
      if (!row.startsQueue && (run?.entries === 1 || (position ?? 0) > 1)) this.fragments++;
      run = stock.runBySide[side] = { time, firstPosition: position, lastPosition: 0, lastRow: 0, entries: 0 };
    }
    run.lastRow = stock.rows;
    run.firstPosition ??= position;
    run.lastPosition = position ?? run.lastPosition;
    if (broker !== undefined) run.entries++;
    const shift = run.firstPosition === 0 ? 1 : 0;
    return { time, side, broker, startsQueue, position: position === undefined ? 0 : position + shift };
  }

  finish(): void {
    if (this.fragments < MIN_FRAGMENTS || this.fragments <= MAX_FRAGMENT_SHARE * this.queues) return;
    throw new InputError(
      'Many queues in this file are fragments, of one entry or without the best price. ' +
        "Keep each queue's rows together under one time, best price first.",
    );
  }
}
