import type { Source } from './open-files.js';
import { SourceCollector } from './source-collector.js';
import type { BlockEvent, ImportOptions, StockEvent } from './types.js';

export interface StockStart {
  readonly event: StockEvent;
  readonly bookDays: ReadonlySet<string>;
  readonly firstBooks?: BlockEvent;
  readonly latestBooks?: BlockEvent;
  readonly firstQueues?: BlockEvent;
}

/** Puts the first rows of sources through what collects an import's. */
export class FirstRows {
  private readonly collector: SourceCollector;

  constructor(options: ImportOptions, hasUnreadBooks: boolean) {
    this.collector = new SourceCollector(options);
    this.collector.hasUnreadBooks = hasUnreadBooks;
  }

  /** Stops at the reader's first pause past `maxRows`, and says whether the source ended before that. */
  async read(source: Source, maxRows: number): Promise<boolean> {
    const { collector } = this;
    const lastRow = collector.rows + maxRows;
    let isWhole = false;
    try {
      for await (const _ of collector.collect(source)) if (collector.rows > lastRow) return false;
      return (isWhole = true);
    } finally {
      collector.hasUnreadBooks ||= !isWhole && (source.kind === 'books' || source.kind === 'pair');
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
}
