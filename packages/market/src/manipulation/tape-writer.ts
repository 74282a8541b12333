import { BOOK_COLUMNS } from '../book/block.js';
import { emptyEventColumns, EVENT_COLUMNS } from '../book/event-block.js';
import { ASK, BID } from '../book/queue-block.js';
import type { OverlaidBook, RestingOrder } from './overlaid-book.js';
import { countTapeTicks, type Tape } from './tape.js';
import type { InjectedTape } from './types.js';

/** Writes a copy of a tape from front to back, with room for a known number of injected events. */
export class TapeWriter {
  readonly output: Omit<InjectedTape, 'episodes'>;
  /** The first real tick that is not written yet. */
  nextTick = 0;
  /** How much later than on the original tape everything from here on happens. */
  delayNs = 0;
  private rows = 0;

  constructor(
    private readonly source: Tape,
    injectedEvents: number,
  ) {
    const { books, events, tickSizes } = source;
    const rows = countTapeTicks(source) + injectedEvents;
    const offsetsNs = new Float64Array(rows);
    const [askPrices, askSizes, bidPrices, bidSizes] = BOOK_COLUMNS.map(() => new Float64Array(rows * books.levels));
    this.output = {
      tape: {
        books: { ...books, offsetsNs, askPrices, askSizes, bidPrices, bidSizes },
        events: events && { ...events, offsetsNs, ...emptyEventColumns(rows) },
        tickSizes,
      },
      episodeOf: new Int32Array(rows).fill(-1),
      levelOf: new Uint8Array(rows),
      sourceTickOf: new Int32Array(rows),
    };
  }

  /** Copies the real ticks up to `end`, as they are. */
  copyUntil(end: number): void {
    const { source, nextTick: start, rows: firstRow, delayNs } = this;
    const { tape, sourceTickOf } = this.output;
    const { levels, offsetsNs } = source.books;
    for (const name of BOOK_COLUMNS)
      tape.books[name].set(source.books[name].subarray(start * levels, end * levels), firstRow * levels);
    if (source.events && tape.events)
      for (const name of EVENT_COLUMNS) tape.events[name].set(source.events[name].subarray(start, end), firstRow);
    for (let tick = start, row = firstRow; tick < end; tick++, row++) {
      tape.books.offsetsNs[row] = offsetsNs[tick] + delayNs;
      sourceTickOf[row] = tick;
    }
    this.rows += end - start;
    this.nextTick = end;
  }

  /** Writes the next real tick, with `book` in place of its own. */
  writeRealTick(book: OverlaidBook): void {
    const [from, to] = [this.source.events, this.output.tape.events];
    const tick = this.nextTick++;
    const row = this.writeBook(this.source.books.offsetsNs[tick], book);
    if (from && to) for (const name of EVENT_COLUMNS) to[name][row] = from[name][tick];
  }

  /** `timeNs` is on the original tape's clock. The event has no broker. */
  writeInjectedEvent(timeNs: number, kind: number, order: RestingOrder, book: OverlaidBook): void {
    const { events } = this.output.tape;
    if (!events) throw new Error('A tape of snapshots takes no events.');
    const row = this.writeBook(timeNs, book);
    events.kinds[row] = kind;
    events.sides[row] = order.side;
    events.orderIds[row] = order.id;
    events.prices[row] = order.price;
    events.sizes[row] = order.size;
  }

  markLastRow(episode: number, level: number): void {
    this.output.episodeOf[this.rows - 1] = episode;
    this.output.levelOf[this.rows - 1] = level;
  }

  private writeBook(timeNs: number, { prices, sizes }: OverlaidBook): number {
    const { books } = this.output.tape;
    const row = this.rows++;
    books.offsetsNs[row] = timeNs + this.delayNs;
    books.bidPrices.set(prices[BID], row * books.levels);
    books.bidSizes.set(sizes[BID], row * books.levels);
    books.askPrices.set(prices[ASK], row * books.levels);
    books.askSizes.set(sizes[ASK], row * books.levels);
    this.output.sourceTickOf[row] = this.nextTick - 1;
    return row;
  }
}
