import { createRequire } from 'node:module';
import type sortedBtree from 'sorted-btree';
import { ASK, BID } from '../../book/queue-block.js';
import { InputError } from '../../errors.js';
import { tooManyStocks } from '../../importing/limit-faults.js';
import { MAX_STOCKS } from '../../importing/limits.js';
import type { ImportOptions } from '../../importing/types.js';
import { cleanCell } from '../../tables/cells.js';
import { findColumn, findSymbolColumn, hasColumn } from '../../tables/column-names.js';
import { intendedPrice } from '../../tables/float-noise.js';
import { NumberReader } from '../../tables/number-reader.js';
import { RowTimes } from '../../tables/row-times.js';
import type { WrittenTime } from '../../tables/time-reader.js';
import { compareStamps } from '../../time.js';
import { formatCount, quote } from '../../wording.js';
import { LEVEL_VALUES, type BookRow } from '../book-format.js';
import type { RowParser } from '../row-parser.js';
import { readSide } from '../side-column.js';
import { onlyWithWord } from '../file-head.js';
import { tableFormat } from '../table-format.js';
import { checkAmount, writeSide } from './book-side.js';
import { inUtc } from './utc-books.js';

// Node and test runners disagree on what the default export of this CommonJS package is.
const BTree = (createRequire(import.meta.url)('sorted-btree') as typeof sortedBtree).default;

/** As many as Tardis's deepest snapshots have. */
const STORED_LEVELS = 25;
/** Summed over a file's stocks. The deepest real books have about 100,000. */
const MAX_HELD_LEVELS = 5_000_000;
const REQUIRED = ['is_snapshot', 'side', 'price', 'amount'];

function readFlag(cell: string): boolean {
  const word = cell === 'false' ? cell : cleanCell(cell).toLowerCase();
  if (['false', 'f', '0'].includes(word)) return false;
  if (['true', 't', '1'].includes(word)) return true;
  throw new InputError(`${quote(cell)} is neither true nor false. Correct it.`);
}

class Book {
  /** Amounts by price, for each side, best first. */
  readonly sides = [new BTree<number, number>([], (a, b) => b - a), new BTree<number, number>([], (a, b) => a - b)];
  readonly values = new Float64Array(STORED_LEVELS * LEVEL_VALUES);
  /** For each side: whether `values` is out of date. */
  readonly isStale = [true, true];
  isInSnapshot = false;

  constructor(
    readonly symbol: string | undefined,
    readonly exchange: string,
    public time: WrittenTime,
  ) {}

  get levels(): number {
    return this.sides[BID].size + this.sides[ASK].size;
  }

  row(): BookRow {
    for (const side of [BID, ASK]) if (this.isStale[side]) writeSide(this.values, side, this.sides[side].entries());
    this.isStale.fill(false);
    return { symbol: this.symbol, time: this.time, values: this.values };
  }
}

class IncrementParser implements RowParser<BookRow> {
  column = -1;
  private readonly columns: number[];
  private readonly symbolColumn: number | undefined;
  private readonly exchangeColumn: number | undefined;
  private readonly numbers: NumberReader;
  private readonly times: RowTimes;
  private readonly books = new Map<string | undefined, Book>();
  private heldLevels = 0;
  /** The rows of one message share a time, and a book is whole only after the last of them. */
  private batch: { time: WrittenTime; books: Set<Book> } | undefined;

  constructor(header: readonly string[], delimiter: string, options: ImportOptions) {
    this.columns = REQUIRED.map((name) => {
      const column = findColumn(header, [name.replace('_', '')]);
      if (column === undefined) throw new InputError(`There is no column named ${name}.`);
      return column;
    });
    this.symbolColumn = findSymbolColumn(header);
    this.exchangeColumn = findColumn(header, ['exchange']);
    this.numbers = new NumberReader(options.decimalMark, delimiter);
    this.times = new RowTimes(header, options.dateOrder);
  }

  parse(cells: readonly string[], add: (row: BookRow) => void): void {
    const { columns, numbers } = this;
    const cell = (column: number): string => cells[(this.column = column)];
    this.column = this.times.column;
    const time = inUtc(this.times.read(cells));
    const [isSnapshot, side] = [readFlag(cell(columns[0])), readSide(cell(columns[1]))];
    const price = intendedPrice(checkAmount(numbers.read(cell(columns[2])), cells[this.column]));
    const amount = checkAmount(numbers.read(cell(columns[3])), cells[this.column]);
    this.column = -1;

    if (this.batch && compareStamps(this.batch.time, time) !== 0) this.endBatch(add);
    const book = this.bookOf(cells, time, isSnapshot);
    if (!book) return;
    this.heldLevels -= book.levels;
    if (isSnapshot && !book.isInSnapshot) {
      for (const levels of book.sides) levels.clear();
      book.isStale.fill(true);
    }
    book.isInSnapshot = isSnapshot;
    book.isStale[side] = true;
    if (amount === 0) book.sides[side].delete(price);
    else book.sides[side].set(price, amount);
    if ((this.heldLevels += book.levels) > MAX_HELD_LEVELS) {
      throw new InputError(
        `The books have over ${formatCount(MAX_HELD_LEVELS)} levels in all. Split the file by symbol.`,
      );
    }
    (this.batch ??= { time, books: new Set() }).books.add(book);
  }

  roles(): Map<number, string> {
    const roles = new Map([
      ...this.times.roles(),
      ...this.columns.map((column, at) => [column, REQUIRED[at].replace('amount', 'size')] as const),
    ]);
    return this.symbolColumn === undefined ? roles : roles.set(this.symbolColumn, 'symbol');
  }

  likeColumns(): number[] {
    return this.column === this.times.column ? this.times.columns : this.columns.slice(2);
  }

  finish(add: (row: BookRow) => void): void {
    this.endBatch(add);
    if (this.books.size > 0) return;
    throw new InputError('No row has is_snapshot true, so there is no book to change. Start the file at a snapshot.');
  }

  /** Nothing before the stock's first snapshot: Tardis's files may open with changes that belong to the day before. */
  private bookOf(cells: readonly string[], time: WrittenTime, isSnapshot: boolean): Book | undefined {
    const symbol = this.symbolColumn === undefined ? undefined : cleanCell(cells[this.symbolColumn]).toUpperCase();
    const exchange = this.exchangeColumn === undefined ? '' : cleanCell(cells[this.exchangeColumn]).toLowerCase();
    let book = this.books.get(symbol);
    if (!book) {
      if (!isSnapshot) return undefined;
      if (this.books.size === MAX_STOCKS) throw tooManyStocks();
      book = new Book(structuredClone(symbol), structuredClone(exchange), time);
      this.books.set(book.symbol, book);
    }
    if (book.exchange !== exchange) {
      throw new InputError(
        `The file mixes books of ${quote(book.exchange)} and ${quote(exchange)}. Keep one exchange.`,
      );
    }
    if (compareStamps(book.time, time) > 0) {
      throw new InputError("The changes go back in time. Keep the rows in Tardis's order, with their local_timestamp.");
    }
    book.time = time;
    return book;
  }

  private endBatch(add: (row: BookRow) => void): void {
    for (const book of this.batch?.books ?? []) add(book.row());
    this.batch = undefined;
  }
}

/** `incremental_book_L2`: a row sets the amount at one price. */
export const tardisIncrements = onlyWithWord(
  /is.?snapshot/i,
  tableFormat({
    kind: 'books',
    title: 'Tardis increments',
    isHeader: (names) =>
      hasColumn(names, ['issnapshot']) && hasColumn(names, ['price']) && hasColumn(names, ['amount']),
    parser: (table, options) => new IncrementParser(table.header, table.delimiter, options),
  }),
);
