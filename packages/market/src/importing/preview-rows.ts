import { locate } from './file-faults.js';
import { ImportCollector } from './import-collector.js';
import { ImportSymbols } from './import-symbols.js';
import { ListCollector } from './list-collector.js';
import type { Source } from './open-files.js';
import { QueueRuns } from './queue-runs.js';
import { readLobsterPair } from './read-lobster-pair.js';
import type { BlockEvent, ImportOptions, StockEvent } from './types.js';
import type { BookRow } from '../formats/book-format.js';
import { zoneName } from './zone-clock.js';

export interface StockStart {
  readonly event: StockEvent;
  readonly bookDays: ReadonlySet<string>;
  readonly firstBooks?: BlockEvent;
  readonly latestBooks?: BlockEvent;
  readonly firstQueues?: BlockEvent;
}

/** Puts the first rows of sources through what collects an import's. */
export class FirstRows {
  private readonly symbols: ImportSymbols;
  private readonly collector: ImportCollector;
  private readonly lists = new ListCollector();
  private readonly withBooks = new Set<string>();
  private rows = 0;

  constructor(
    private readonly options: ImportOptions,
    /** While it is set, queues of a stock with no books are no fault. */
    private hasUnreadBooks: boolean,
  ) {
    this.symbols = new ImportSymbols(options);
    this.collector = new ImportCollector({ ...options, zone: options.zone && zoneName(options.zone) });
  }

  /** Stops at the reader's first pause past `maxRows`, and says whether the source ended before that. */
  async read(source: Source, maxRows: number): Promise<boolean> {
    this.rows = 0;
    let isWhole = false;
    try {
      for await (const _ of this.collect(source)) if (this.rows > maxRows) return false;
      return (isWhole = true);
    } finally {
      this.hasUnreadBooks ||= !isWhole && (source.kind === 'books' || source.kind === 'pair');
    }
  }

  finish(): StockStart[] {
    const events = [...this.collector.finish()];
    const blocks = Map.groupBy(
      events.filter((event) => event.type === 'block').sort((a, b) => Number(a.firstNs - b.firstNs)),
      ({ symbol }) => symbol,
    );
    return events
      .filter((event) => event.type === 'stock')
      .map((event) => {
        const { books = [], queues = [] } = Object.groupBy(blocks.get(event.symbol) ?? [], ({ stream }) => stream);
        const bookDays = new Set(books.map(({ day }) => day));
        return { event, bookDays, firstBooks: books.at(0), latestBooks: books.at(-1), firstQueues: queues.at(0) };
      });
  }

  private async *collect(source: Source): AsyncGenerator<number, void> {
    if (source.kind === 'pair') return yield* readLobsterPair(source, this.bookAdder(source.messages.file));
    if (source.kind === 'books') return yield* source.read(this.bookAdder(source.file));
    if (source.kind === 'brokerNames') return yield* source.read((row) => this.lists.addBrokerName(row));
    if (source.kind === 'sectors') return yield* source.read((row) => this.lists.addSector(row));
    const symbolOf = this.symbols.forFile(source.file, 'queues');
    const runs = new QueueRuns();
    yield* source.read((row) => {
      this.rows++;
      const symbol = symbolOf(row.symbol);
      if (this.hasUnreadBooks && !this.withBooks.has(symbol) && !this.options.storedZones.has(symbol)) return;
      this.collector.addQueueEntry(symbol, runs.place(symbol, row));
    });
    try {
      runs.finish();
    } catch (error) {
      throw locate(error, { file: source.file });
    }
  }

  private bookAdder(file: string): (row: BookRow) => void {
    const symbolOf = this.symbols.forFile(file, 'books');
    return (row) => {
      this.rows++;
      const symbol = symbolOf(row.symbol);
      this.withBooks.add(symbol);
      this.collector.addBook(symbol, row);
    };
  }
}
