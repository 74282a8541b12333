import { MAX_STORED_UNITS } from '../book/packed-columns.js';
import { InputError } from '../errors.js';
import { locate, quote } from '../importing/file-faults.js';
import { MAX_HEADER_LINE } from '../importing/limits.js';
import type { ImportOptions } from '../importing/types.js';
import { AmbiguousCell } from '../tables/cells.js';
import { findSymbolColumn, findTimeColumns, namesUtc, type TimeColumns } from '../tables/column-names.js';
import { CsvTable } from '../tables/csv-table.js';
import { intendedPrice } from '../tables/float-noise.js';
import { NumberReader } from '../tables/number-reader.js';
import { TimeReader } from '../tables/time-reader.js';
import { LEVEL_VALUES, type BookFormat, type BookReader, type BookRow } from './book-format.js';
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

class WideBookReader implements BookReader {
  private readonly levelColumns: number[];
  private readonly timeColumns: TimeColumns;
  private readonly symbolColumn: number | undefined;
  private readonly isDatabento: boolean;
  private readonly numbers: NumberReader;
  private readonly times: TimeReader;
  private readonly values: Float64Array;
  private readonly lastCells: string[];
  private readonly lastNumbers: Float64Array;
  /** The column being read, for messages. */
  private column = 0;

  constructor(
    private readonly table: CsvTable,
    options: ImportOptions,
  ) {
    this.levelColumns = findLevelColumns(table.header);
    this.timeColumns = findTimeColumns(table.header);
    this.symbolColumn = findSymbolColumn(table.header);
    this.isDatabento = table.header.includes('publisher_id') && table.header.includes('bid_px_00');
    this.numbers = new NumberReader(options.decimalMark, table.delimiter);
    this.times = new TimeReader(options.dateOrder, namesUtc(table.header[this.timeColumns.time]));
    this.values = new Float64Array(this.levelColumns.length);
    this.lastCells = this.levelColumns.map(() => '0');
    this.lastNumbers = new Float64Array(this.levelColumns.length);
  }

  async *read(add: (row: BookRow) => void): AsyncGenerator<number> {
    const { file, header } = this.table;
    const order = new LevelOrderCheck();
    for await (const { cells, lines, bytesRead } of this.table.batches()) {
      for (let row = 0; row < cells.length;) {
        try {
          add(this.readRow(cells[row]));
          order.add(this.values);
          row++;
        } catch (error) {
          if (error instanceof AmbiguousCell && (await error.settle(this.table.searchIn(this.likeColumns())))) continue;
          throw locate(error, { file: file.name, line: lines[row], column: header[this.column] });
        }
      }
      yield bytesRead;
    }
    try {
      order.finish();
    } catch (error) {
      throw locate(error, { file: file.name, line: this.table.headerLine });
    }
  }

  private readRow(cells: readonly string[]): BookRow {
    const { timeColumns, symbolColumn, values } = this;
    this.column = timeColumns.time;
    const time = this.times.read(
      cells[this.column],
      timeColumns.date === undefined ? undefined : cells[timeColumns.date],
    );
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

  /** The columns that are spelled the same way as the one being read. */
  private likeColumns(): number[] {
    const { time, date = time } = this.timeColumns;
    return this.column === time ? [time, date] : this.levelColumns;
  }
}

/** One snapshot a row, under a header that names each level's prices and sizes. */
export const wideBookCsv: BookFormat = {
  description:
    `CSV with one snapshot a row, and a header in its first ${MAX_HEADER_LINE} lines with names like ` +
    'time, ask_price_1, ask_size_1, bid_price_1, bid_size_1',

  async open(file, options) {
    const table =
      (await CsvTable.find(file, (names) => countNamedValues(names) === LEVEL_VALUES)) ??
      // Half a header is still worth finding, so that the message can name what it lacks.
      (await CsvTable.find(file, (names) => countNamedValues(names) >= LEVEL_VALUES / 2));
    try {
      return table && new WideBookReader(table, options);
    } catch (error) {
      throw locate(error, { file: file.name, line: table?.headerLine });
    }
  },
};
