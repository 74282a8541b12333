import type { BookRow } from '../formats/book-format.js';
import { locate } from './file-faults.js';
import { ImportCollector } from './import-collector.js';
import { ImportSymbols } from './import-symbols.js';
import { ListCollector } from './list-collector.js';
import type { Source } from './open-files.js';
import { QueueRuns } from './queue-runs.js';
import { readLobsterPair } from './read-lobster-pair.js';
import { StockOrigins } from './stock-origins.js';
import type { BlockEvent, ImportEvent, ImportOptions } from './types.js';
import { zoneName } from './zone-clock.js';

/** Gives each source's rows to their stocks, for an import and for its preview. */
export class SourceCollector {
  /** Of books and queues. */
  rows = 0;
  /** While it is set, queues whose stock has no books yet are passed over. */
  hasUnreadBooks = false;
  private readonly symbols: ImportSymbols;
  private readonly stocks: ImportCollector;
  private readonly lists = new ListCollector();
  private readonly origins = new StockOrigins();

  constructor(options: ImportOptions) {
    this.symbols = new ImportSymbols(options);
    this.stocks = new ImportCollector({ ...options, zone: options.zone && zoneName(options.zone) });
  }

  get ticks(): number {
    return this.stocks.ticks;
  }

  /** Pauses as the source's reader does, yielding how many of its bytes have been read. */
  async *collect(source: Source): AsyncGenerator<number, void> {
    if (source.kind === 'pair') return yield* readLobsterPair(source, this.bookAdder(source.messages.file));
    if (source.kind === 'books') return yield* source.read(this.bookAdder(source.file));
    if (source.kind === 'brokerNames') return yield* source.read((row) => this.lists.addBrokerName(row));
    if (source.kind === 'sectors') return yield* source.read((row) => this.lists.addSector(row));
    const symbolOf = this.symbols.forFile(source.file, 'queues', this.hasUnreadBooks);
    const runs = new QueueRuns();
    yield* source.read((row) => {
      this.rows++;
      const symbol = symbolOf(row.symbol);
      if (this.hasUnreadBooks && !this.symbols.hasBooks(symbol)) return;
      this.stocks.addQueueEntry(this.origins.note(symbol, row), runs.place(symbol, row));
    });
    try {
      runs.finish();
    } catch (error) {
      throw locate(error, { file: source.file });
    }
  }

  takeBlocks(): BlockEvent[] {
    return this.stocks.takeBlocks();
  }

  *finish(): Generator<ImportEvent> {
    for (const event of this.stocks.finish()) yield this.origins.mark(event);
    yield* this.lists.finish();
  }

  private bookAdder(file: string): (row: BookRow) => void {
    const symbolOf = this.symbols.forFile(file, 'books');
    return (row) => {
      this.rows++;
      this.stocks.addBook(this.origins.note(symbolOf(row.symbol), row), row);
    };
  }
}
