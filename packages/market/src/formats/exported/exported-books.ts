import { InputError } from '../../errors.js';
import type { ImportOptions } from '../../importing/types.js';
import { findColumn, hasColumn } from '../../tables/column-names.js';
import type { Table, TypedValues, WantedColumns } from '../../tables/table.js';
import { quote } from '../../wording.js';
import { BookCells } from '../book-cells.js';
import { LEVEL_VALUES, type BookRow } from '../book-format.js';
import { readWholeNumber } from '../broker-numbers.js';
import { countNamedValues, findLevelColumns, levelRoles } from '../level-columns.js';
import type { RowParser } from '../row-parser.js';
import { tableFormat } from '../table-format.js';
import { EventCells, findEventColumns } from './event-cells.js';
import { isMarked, MarkReader, type StockMarks } from './stock-marks.js';

class ExportedBookParser implements RowParser<BookRow> {
  readonly wanted: WantedColumns;
  private readonly books: BookCells;
  private readonly marks: MarkReader;
  private readonly events: EventCells | undefined;
  private readonly depthColumn: number | undefined;
  private isAtDepth = false;

  constructor(table: Table, options: ImportOptions) {
    const eventColumns = findEventColumns(table.header);
    if (countNamedValues(table.header) === 0) {
      throw new InputError('These are order events without their books. Import the export of books, which has both.');
    }
    this.books = new BookCells(table, options, levelRoles(findLevelColumns(table.header)));
    this.marks = new MarkReader(table, options);
    this.events = eventColumns && new EventCells(eventColumns, table, options);
    this.depthColumn = findColumn(table.header, ['levels']);
    this.wanted = { ...this.books.wanted(), read: [...this.roles().keys()] };
  }

  get column(): number {
    if (this.isAtDepth) return this.depthColumn ?? -1;
    return Math.max(this.books.column, this.marks.column, this.events?.column ?? -1);
  }

  parse(cells: readonly string[], add: (row: BookRow & StockMarks) => void, typed?: TypedValues, row = 0): void {
    const { symbol, time, values } = this.books.read(cells, typed, row);
    const { isSimulated, formatZone, exportedTick } = this.marks.read(cells);
    const event = this.events?.read(cells);
    add({ symbol, time, values: this.toDepth(values, cells), event, isSimulated, formatZone, exportedTick });
  }

  roles(): Map<number, string> {
    const roles = new Map([...this.books.roles(), ...this.marks.roles(), ...(this.events?.roles() ?? [])]);
    return this.depthColumn === undefined ? roles : roles.set(this.depthColumn, 'levels');
  }

  likeColumns(): number[] {
    return this.books.likeColumns();
  }

  /** A file has the columns of its deepest day. */
  private toDepth(values: Float64Array, cells: readonly string[]): Float64Array {
    if (this.depthColumn === undefined) return values;
    const cell = cells[this.depthColumn];
    const length = LEVEL_VALUES * (readWholeNumber(cell) ?? NaN);
    if (length >= values.length) return values;
    if (length > 0 && !values.subarray(length).some(Boolean)) return values.subarray(0, length);
    this.isAtDepth = true;
    throw new InputError(`${quote(cell)} is not the number of levels in this row. Correct it, or remove the column.`);
  }
}

/** Keeps each day's depth, the order events, the stock's zone and given tick, and whether it is simulated. */
export const exportedBooks = tableFormat({
  kind: 'books',
  title: 'Books exported from lobscope',
  isHeader: (names) =>
    hasColumn(names, ['source']) && (countNamedValues(names) === LEVEL_VALUES || hasColumn(names, ['eventprice'])),
  fits: isMarked,
  parser: (table, options) => new ExportedBookParser(table, options),
});
