import { POWERS_OF_TEN } from '../book/decimal.js';
import { InputError } from '../errors.js';
import type { ImportOptions } from '../importing/types.js';
import { cleanCell } from '../tables/cells.js';
import { hasTimeColumn } from '../tables/column-names.js';
import type { Table } from '../tables/table.js';
import { impliedHeader, isFirstRowNumber, looksNumeric } from '../tables/implied-header.js';
import { NumberReader } from '../tables/number-reader.js';
import { LEVEL_VALUES } from './book-format.js';
import type { RowParser } from './row-parser.js';
import { tableFormat } from './table-format.js';
import { countNamedValues, findLevelColumns, levelColumnNames, levelRoles } from './level-columns.js';
import { LevelOrderCheck } from './level-order-check.js';
import { checkWhole, DUMMY_PRICE, LOBSTER_PRICE_DECIMALS } from './lobster-format.js';

const UNITS_PER_DOLLAR = POWERS_OF_TEN[LOBSTER_PRICE_DECIMALS];

/** Gives the `values` of a `BookRow`. */
class UntimedBookParser implements RowParser<Float64Array> {
  column = -1;
  private readonly order = new LevelOrderCheck();
  private readonly columns: number[];
  private readonly numbers: NumberReader;
  private readonly values: Float64Array;

  constructor(table: Table, options: ImportOptions) {
    this.columns = findLevelColumns(table.header);
    this.numbers = new NumberReader(options.decimalMark, table.delimiter);
    this.values = new Float64Array(this.columns.length);
  }

  parse(cells: readonly string[], add: (values: Float64Array) => void): void {
    const { columns, numbers, values } = this;
    for (let at = 0; at < values.length; at += 2) {
      const price = numbers.read(cells[(this.column = columns[at])]);
      // A spreadsheet may round the dummy price up to 1E+10.
      const isEmpty = !price || Math.abs(price) === DUMMY_PRICE || Math.abs(price) === DUMMY_PRICE + 1;
      if (!isEmpty) checkWhole(price, cells[this.column]);
      const size = numbers.read(cells[(this.column = columns[at + 1])]);
      if (Number.isNaN(price) && size > 0) throw new InputError('The level has a size, but no price. Fill it in.');
      values[at + 1] = isEmpty ? 0 : checkWhole(size, cells[this.column]);
      values[at] = isEmpty || size === 0 ? 0 : price / UNITS_PER_DOLLAR;
    }
    this.column = -1;
    this.order.add(values);
    add(values);
  }

  roles(): Map<number, string> {
    return levelRoles(this.columns);
  }

  likeColumns(): number[] {
    return this.columns;
  }

  finish(): void {
    this.order.finish();
  }
}

function namesOfBookRow(cells: readonly string[]): string[] | undefined {
  const levels = Math.floor(cells.length / LEVEL_VALUES);
  const padding = cells.slice(levels * LEVEL_VALUES);
  const filled = cells.filter(Boolean);
  const numbers = filled.filter(looksNumeric).length;
  // One bad cell must not hide a first row, which would then be skipped as a title.
  if (levels === 0 || padding.some(Boolean) || numbers < 2 || 2 * numbers <= filled.length) return undefined;
  return [...levelColumnNames(levels), ...padding];
}

/** An unnamed first column holds either times or row numbers. */
async function lacksTimes(table: Table): Promise<boolean> {
  if (hasTimeColumn(table.header)) return false;
  return table.header[0] !== '' || Boolean(await table.searchIn([0])((cell) => isFirstRowNumber(cleanCell(cell)), 1));
}

const parser = (table: Table, options: ImportOptions): UntimedBookParser => new UntimedBookParser(table, options);

/** Books as LOBSTER delivers them, whose times are in the message file. */
export const bareUntimedBookCsv = tableFormat({
  kind: 'untimedBooks',
  title: 'LOBSTER books',
  headerOfRow: (cells) => impliedHeader(cells, namesOfBookRow),
  parser,
});

/** The same under a header that someone added, in any order of columns. */
export const namedUntimedBookCsv = tableFormat({
  kind: 'untimedBooks',
  title: 'LOBSTER books',
  isHeader: (names) => countNamedValues(names) === LEVEL_VALUES,
  fits: lacksTimes,
  parser,
});
