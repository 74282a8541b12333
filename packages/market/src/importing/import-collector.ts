import { InputError } from '../errors.js';
import type { BookRow } from '../formats/book-format.js';
import { formatCount } from '../wording.js';
import { BookCollector } from './book-collector.js';
import { LabelCollector, type LabelledRow } from './label-collector.js';
import { tooManyStocks } from './limit-faults.js';
import { MAX_STOCK_DAYS, MAX_STOCKS } from './limits.js';
import { QueueCollector } from './queue-collector.js';
import type { QueueEntry } from './queue-runs.js';
import { chooseZone, type FirstRow, type StockZone } from './stock-zone.js';
import type { StreamCollector } from './stream-collector.js';
import type { BlockEvent, ImportEvent, ImportOptions } from './types.js';
import { ZoneClock } from './zone-clock.js';

/** About 100 ten-level stocks can each fill a block. With more of them interleaved, blocks end early. */
const MAX_HELD_BYTES = 256 * 2 ** 20;

interface StockStreams {
  readonly zone: StockZone;
  readonly books: BookCollector;
  readonly labels: LabelCollector;
  readonly queues: QueueCollector;
}

/** Sorts an import's rows by stock, in bounded memory. All books must come before any queue. */
export class ImportCollector {
  /** Books and queues. */
  ticks = 0;
  private readonly stocks = new Map<string, StockStreams>();
  private readonly clocks = new Map<string, ZoneClock>();
  private readonly finished: BlockEvent[] = [];
  private stockDays = 0;
  private heldBytes = 0;

  constructor(
    private readonly options: ImportOptions,
    private readonly maxHeldBytes = MAX_HELD_BYTES,
  ) {}

  addBook(symbol: string, row: BookRow | LabelledRow): void {
    const stock = this.stocks.get(symbol) ?? this.addStock(symbol, row);
    // First, since the book may end a block.
    if ('classes' in row) stock.labels.add(row);
    this.collect(stock.books, row);
    this.ticks++;
  }

  addQueueEntry(symbol: string, row: QueueEntry): void {
    const stock = this.stocks.get(symbol);
    if (!stock && !this.options.storedZones.has(symbol)) {
      throw new InputError(
        `These are queues of ${symbol}, which has no books. Import its books first or with them, under the same symbol.`,
      );
    }
    this.collect((stock ?? this.addStock(symbol, row)).queues, row);
    if (row.startsQueue) this.ticks++;
  }

  takeBlocks(): BlockEvent[] {
    return this.finished.splice(0);
  }

  *finish(): Generator<ImportEvent> {
    for (const [symbol, { zone, books, labels, queues }] of this.stocks) {
      const days = [...books.finish(), ...queues.finish()];
      yield* this.takeBlocks();
      yield* days.flatMap((day) => [day, ...labels.dayBeside(day)]);
      yield { type: 'stock', symbol, ...zone, inferredTick: books.tickInference.tick() };
    }
  }

  private collect<Row>(stream: StreamCollector<Row, unknown>, row: Row): void {
    const { dayCount, heldBytes } = stream;
    stream.add(row);
    this.heldBytes += stream.heldBytes - heldBytes;
    if ((this.stockDays += stream.dayCount - dayCount) > MAX_STOCK_DAYS) {
      throw new InputError(`The stocks have over ${formatCount(MAX_STOCK_DAYS)} days in all. Import fewer at once.`);
    }
    if (this.heldBytes > this.maxHeldBytes) {
      for (const { books, queues } of this.stocks.values()) for (const each of [books, queues]) each.release();
      this.heldBytes = 0;
    }
  }

  private addStock(symbol: string, firstRow: FirstRow): StockStreams {
    if (this.stocks.size === MAX_STOCKS) throw tooManyStocks();
    const zone = chooseZone(symbol, firstRow, this.options);
    const clock = this.clocks.get(zone.zone) ?? new ZoneClock(zone.zone);
    const labels = new LabelCollector();
    const emit = (block: BlockEvent): void => void this.finished.push(block, ...labels.blockBeside(block));
    const stock = {
      zone,
      labels,
      books: new BookCollector(symbol, 'books', clock, emit),
      queues: new QueueCollector(symbol, 'queues', clock, emit),
    };
    this.clocks.set(zone.zone, clock);
    this.stocks.set(symbol, stock);
    return stock;
  }
}
