import { MAX_STORED_UNITS } from '../book/packed-columns.js';
import { InputError } from '../errors.js';
import { quote } from '../importing/file-faults.js';
import type { ImportOptions } from '../importing/types.js';
import { findSymbolColumn } from '../tables/column-names.js';
import type { CsvTable } from '../tables/csv-table.js';
import { intendedPrice } from '../tables/float-noise.js';
import { NumberReader } from '../tables/number-reader.js';
import { RowTimes } from '../tables/row-times.js';
import { LEVEL_VALUES, type BookRow } from './book-format.js';
import { tableFormat, type RowParser } from './table-format.js';
import { countNamedValues, findLevelColumns } from './level-columns.js';
import { LevelOrderCheck } from './level-order-check.js';

/** Too short to hold noise. */
const PLAIN_PRICE_CHARACTERS = 7;

/** What vendors put in an empty level: LOBSTER's nines, and the largest 64-bit integer and double. */
function isDummyPrice(price: number): boolean {
  return price === 9_999_999_999 || price === -9_999_999_999 || price === 2 ** 63 || price === Number.MAX_VALUE;
}

/** Unless asked for decimals, Databento writes prices as whole billionths. No price there reaches a million. */
function scaleBillionths(values: Float64Array): void {
  for (let at = 0; at < values.length; at += 2) {
    if (values[at] > 0 && (values[at] < 1e6 || !Number.isInteger(values[at]))) return;
  }
  for (let at = 0; at < values.length; at += 2) values[at] /= 1e9;
}

class WideBookParser implements RowParser<BookRow> {
  column = -1;
  private readonly order = new LevelOrderCheck();
  private readonly levelColumns: number[];
  private readonly symbolColumn: number | undefined;
  private readonly isDatabento: boolean;
  private readonly numbers: NumberReader;
  private readonly times: RowTimes;
  private readonly values: Float64Array;
  private readonly lastCells: string[];
  private readonly lastNumbers: Float64Array;

  constructor(table: CsvTable, options: ImportOptions) {
    this.levelColumns = findLevelColumns(table.header);
    this.times = new RowTimes(table.header, options.dateOrder);
    this.symbolColumn = findSymbolColumn(table.header);
    this.isDatabento = table.header.includes('publisher_id') && table.header.includes('bid_px_00');
    this.numbers = new NumberReader(options.decimalMark, table.delimiter);
    this.values = new Float64Array(this.levelColumns.length);
    this.lastCells = this.levelColumns.map(() => '0');
    this.lastNumbers = new Float64Array(this.levelColumns.length);
  }

  parse(cells: readonly string[], add: (row: BookRow) => void): void {
    add(this.readRow(cells));
    this.order.add(this.values);
  }

  likeColumns(): number[] {
    return this.column === this.times.column ? this.times.columns : this.levelColumns;
  }

  finish(): void {
    this.order.finish();
  }

  private readRow(cells: readonly string[]): BookRow {
    const { symbolColumn, values } = this;
    this.column = this.times.column;
    const time = this.times.read(cells);
    for (let at = 0; at < values.length; at += 2) {
      const price = this.readNumber(cells, at);
      const isEmpty = !price || isDummyPrice(price);
      if (!isEmpty) this.checkRange(price, cells);
      const size = this.readNumber(cells, at + 1);
      if (!isEmpty) this.checkRange(size, cells);
      values[at] = isEmpty || size === 0 ? 0 : price;
      values[at + 1] = isEmpty ? 0 : size;
    }
    if (this.isDatabento) scaleBillionths(values);
    this.column = -1;
    return { symbol: symbolColumn === undefined ? undefined : cells[symbolColumn], time, values };
  }

  /** Most of a book is as it was a row ago, and comparing a cell is faster than reading it. */
  private readNumber(cells: readonly string[], at: number): number {
    const cell = cells[(this.column = this.levelColumns[at])];
    if (cell !== this.lastCells[at]) {
      const value = this.numbers.read(cell);
      this.lastNumbers[at] = at % 2 === 0 && cell.length > PLAIN_PRICE_CHARACTERS ? intendedPrice(value) : value;
      this.lastCells[at] = cell;
    }
    return this.lastNumbers[at];
  }

  private checkRange(value: number, cells: readonly string[]): void {
    if (value >= 0 && value <= MAX_STORED_UNITS) return;
    const cell = quote(cells[this.column]);
    if (value < 0) throw new InputError(`${cell} is negative. Write an empty level as blanks or zeros.`);
    if (value > 0) throw new InputError(`${cell} is too large. Prices and sizes may have up to 15 digits.`);
    throw new InputError(`The level has a price, but its size is ${cell}. Give the size, or leave both empty.`);
  }
}

/** One snapshot a row, under a header that names each level's prices and sizes. */
export const wideBookCsv = tableFormat({
  kind: 'books',
  title: 'Books, one snapshot a row',
  description: 'books with one snapshot a row (time, ask_price_1, ask_size_1, bid_price_1, bid_size_1)',
  isHeader: (names) => countNamedValues(names) === LEVEL_VALUES,
  parser: (table, options) => new WideBookParser(table, options),
});

/** Half a header is still worth finding, so that the message can name what it lacks. Rows of data may pass for one. */
export const incompleteBookCsv = tableFormat({
  kind: 'books',
  title: 'Books, one snapshot a row',
  isHeader: (names) => countNamedValues(names) >= LEVEL_VALUES / 2,
  parser: (table, options) => new WideBookParser(table, options),
});
