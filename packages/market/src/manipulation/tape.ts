import type { BookBlock } from '../book/block.js';
import { EVENT_COLUMNS, type EventBlock } from '../book/event-block.js';
import type { TickSizes } from '../book/tick-size.js';

/** `events` has a book after every order event. `snapshots` has books alone. */
export type Feed = 'events' | 'snapshots';

/**
 * Consecutive usable ticks of one stock, with no halt or long gap among them. Its blocks may have any length. They share
 * their times and decimals, and the price decimals are those of `tickSizes`.
 */
export interface Tape {
  readonly books: BookBlock;
  /** Null on a feed of snapshots. */
  readonly events: EventBlock | null;
  readonly tickSizes: TickSizes;
}

export function countTapeTicks(tape: Tape): number {
  return tape.books.offsetsNs.length;
}

/** The ticks from `start` up to `end`. All but the times share the tape's memory. */
export function sliceTape({ books, events, tickSizes }: Tape, start: number, end: number): Tape {
  const firstNs = books.offsetsNs[start];
  const times = {
    startNs: books.startNs + BigInt(firstNs),
    offsetsNs: books.offsetsNs.subarray(start, end).map((offsetNs) => offsetNs - firstNs),
  };
  const rows = (values: Float64Array): Float64Array => values.subarray(start * books.levels, end * books.levels);
  return {
    tickSizes,
    books: {
      ...books,
      ...times,
      askPrices: rows(books.askPrices),
      askSizes: rows(books.askSizes),
      bidPrices: rows(books.bidPrices),
      bidSizes: rows(books.bidSizes),
    },
    events: events && {
      ...events,
      ...times,
      ...Object.fromEntries(EVENT_COLUMNS.map((name) => [name, events[name].subarray(start, end)])),
    },
  };
}
