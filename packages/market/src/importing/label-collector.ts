import { createHash, type Hash } from 'node:crypto';
import { encodeLabelBlock } from '../book/label-block.js';
import { InputError } from '../errors.js';
import type { BookRow } from '../formats/book-format.js';
import type { BlockEvent, DayEvent } from './types.js';

/** A book with the labels that came with it. A day's rows must be in time order. */
export interface LabelledRow extends BookRow {
  readonly day: string;
  readonly horizons: readonly number[];
  /** DOWN, FLAT or UP for each horizon. The reader may reuse the array for its next row. */
  readonly classes: Uint8Array;
}

interface LabelDay {
  readonly horizons: readonly number[];
  readonly hash: Hash;
  /** The classes of the books that are not in a block yet. */
  readonly waiting: number[];
  ticks: number;
}

/** Holds one stock's labels until their books have made a block, and cuts them at the same ticks. */
export class LabelCollector {
  private readonly days = new Map<string, LabelDay>();

  add({ day, horizons, classes }: LabelledRow): void {
    let held = this.days.get(day);
    if (!held) {
      held = { horizons, hash: createHash('sha256').update(horizons.join()), waiting: [], ticks: 0 };
      this.days.set(day, held);
    }
    for (const each of classes) held.waiting.push(each);
    held.ticks++;
  }

  blockBeside(books: BlockEvent): BlockEvent[] {
    const held = books.stream === 'books' && this.days.get(books.day);
    if (!held) return [];
    const { horizons, waiting, hash } = held;
    if (waiting.length < books.ticks * horizons.length) throw partlyLabelled(books);
    const classes = Int32Array.from(waiting.splice(0, books.ticks * horizons.length));
    hash.update(Uint8Array.from(classes));
    const data = encodeLabelBlock({ day: books.day, startNs: books.firstNs, horizons, classes });
    return [{ ...books, stream: 'labels', data }];
  }

  dayBeside(books: DayEvent): DayEvent[] {
    const held = books.stream === 'books' && this.days.get(books.day);
    if (!held) return [];
    if (held.ticks !== books.ticks) throw partlyLabelled(books);
    const ofBooksOnly = { unusableTicks: 0, levels: 0, priceDecimals: 0, sizeDecimals: 0 };
    return [{ ...books, ...ofBooksOnly, stream: 'labels', digest: held.hash.digest('hex') }];
  }
}

function partlyLabelled({ symbol, day }: BlockEvent | DayEvent): InputError {
  return new InputError(`${symbol} has books both with and without labels on ${day}. Import only one source of a day.`);
}
