import type { ImportOptions } from '../importing/types.js';
import type { Table, TypedValues, WantedColumns } from '../tables/table.js';
import { BookCells } from './book-cells.js';
import { LEVEL_VALUES, type BookRow } from './book-format.js';
import { countNamedValues, findLevelColumns, levelRoles } from './level-columns.js';
import { LevelOrderCheck } from './level-order-check.js';
import { hasRowForEachLevel } from './long-columns.js';
import type { RowParser } from './row-parser.js';
import { tableFormat } from './table-format.js';

/** What a vendor's rows need beyond any table of snapshots. */
export interface RowAdapter {
  /** The further columns that it reads. */
  readonly columns: readonly number[];
  adapt(book: BookRow, cells: readonly string[]): BookRow;
}

export class WideBookParser implements RowParser<BookRow> {
  readonly wanted: WantedColumns;
  private readonly cells: BookCells;
  private readonly order = new LevelOrderCheck();

  constructor(
    table: Table,
    options: ImportOptions,
    private readonly adapter?: RowAdapter,
  ) {
    this.cells = new BookCells(table, options, levelRoles(findLevelColumns(table.header)));
    this.wanted = this.cells.wanted(adapter?.columns);
  }

  get column(): number {
    return this.cells.column;
  }

  parse(cells: readonly string[], add: (row: BookRow) => void, typed?: TypedValues, row = 0): void {
    const book = this.cells.read(cells, typed, row);
    add(this.adapter ? this.adapter.adapt(book, cells) : book);
    this.order.add(book.values);
  }

  roles(): Map<number, string> {
    return this.cells.roles();
  }

  likeColumns(): number[] {
    return this.cells.likeColumns();
  }

  finish(): void {
    this.order.finish();
  }
}

/** One snapshot a row, under a header that names each level's prices and sizes. */
export const wideBookCsv = tableFormat({
  kind: 'books',
  title: 'Books, one snapshot a row',
  description: 'books with one snapshot a row (time, ask_price_1, ask_size_1, bid_price_1, bid_size_1)',
  isHeader: (names) => countNamedValues(names) === LEVEL_VALUES,
  fits: async (table, options) => !(await hasRowForEachLevel(table, options)),
  parser: (table, options) => new WideBookParser(table, options),
});

/** Half a header is still worth finding, so that the message can name what it lacks. Rows of data may pass for one. */
export const incompleteBookCsv = tableFormat({
  kind: 'books',
  title: 'Books, one snapshot a row',
  isHeader: (names) => countNamedValues(names) >= LEVEL_VALUES / 2,
  parser: (table, options) => new WideBookParser(table, options),
});
