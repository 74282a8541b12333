import { MAX_STORED_UNITS } from '../book/packed-columns.js';
import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { intendedPrice } from '../tables/float-noise.js';
import { NumberReader } from '../tables/number-reader.js';
import type { Table, TypedValues } from '../tables/table.js';
import { quote } from '../wording.js';

/** Too short to hold noise. */
const PLAIN_CHARACTERS = 7;

/** What vendors put in an empty level: LOBSTER's nines, and the largest 64-bit integer and double. */
function isDummyPrice(price: number): boolean {
  return price === 9_999_999_999 || price === -9_999_999_999 || price === 2 ** 63 || price === Number.MAX_VALUE;
}

/** Reads and checks the prices and sizes in a table's rows. */
export class LevelReader {
  /** The column being read, for messages. */
  column = -1;
  /** In the last row, how many prices had a size of 0. */
  sizelessPrices = 0;
  private readonly values: Float64Array;
  private readonly numbers: NumberReader;
  private readonly lastCells: string[];
  private readonly lastNumbers: Float64Array;

  /** `columns` are pairs of a price and a size. */
  constructor(
    readonly columns: readonly number[],
    table: Table,
    options: ImportOptions,
  ) {
    this.numbers = new NumberReader(options.decimalMark, table.delimiter);
    this.values = new Float64Array(columns.length);
    this.lastCells = columns.map(() => '0');
    this.lastNumbers = new Float64Array(columns.length);
  }

  /** A value for each column, with zeros for an empty level. The array is reused. */
  read(cells: readonly string[], typed: TypedValues | undefined, row: number): Float64Array {
    const { values } = this;
    const amounts = typed?.amounts;
    this.sizelessPrices = 0;
    for (let at = 0, from = row * values.length; at < values.length; at += 2, from += 2) {
      const price = amounts && amounts[from] >= 0 ? amounts[from] : this.readCell(cells, at);
      const isEmpty = !price || isDummyPrice(price);
      if (!isEmpty && !(price >= 0 && price <= MAX_STORED_UNITS)) throw this.outOfRange(price, cells, at);
      const size = amounts && amounts[from + 1] >= 0 ? amounts[from + 1] : this.readCell(cells, at + 1);
      if (!isEmpty && !(size >= 0 && size <= MAX_STORED_UNITS)) throw this.outOfRange(size, cells, at + 1);
      if (!isEmpty && size === 0) this.sizelessPrices++;
      values[at] = isEmpty || size === 0 ? 0 : price;
      values[at + 1] = isEmpty ? 0 : size;
    }
    this.column = -1;
    return values;
  }

  /** Most of a book is as it was a row ago, and comparing a long cell is faster than reading it. */
  private readCell(cells: readonly string[], at: number): number {
    const cell = cells[(this.column = this.columns[at])];
    if (cell.length <= PLAIN_CHARACTERS) return this.numbers.read(cell);
    if (cell !== this.lastCells[at]) {
      const value = this.numbers.read(cell);
      this.lastNumbers[at] = at % 2 === 0 ? intendedPrice(value) : value;
      this.lastCells[at] = cell;
    }
    return this.lastNumbers[at];
  }

  private outOfRange(value: number, cells: readonly string[], at: number): InputError {
    const cell = quote(cells[(this.column = this.columns[at])]);
    if (value < 0) return new InputError(`${cell} is negative. Write an empty level as blanks or zeros.`);
    if (value > 0) return new InputError(`${cell} is too large. Prices and sizes may have up to 15 digits.`);
    return new InputError(`The level has a price, but its size is ${cell}. Give the size, or leave both empty.`);
  }
}
