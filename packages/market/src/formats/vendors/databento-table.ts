import { InputError } from '../../errors.js';
import { findColumn, hasColumn } from '../../tables/column-names.js';
import { quote } from '../../wording.js';
import type { BookRow } from '../book-format.js';
import { onlyWithWord } from '../file-head.js';
import { tableFormat } from '../table-format.js';
import type { RowAdapter } from '../wide-book-csv.js';
import { Mbp10Rows } from './mbp-10.js';
import { utcBookParser } from './utc-books.js';

/** No price reaches a million, and few in billionths are below it. */
const SURELY_BILLIONTHS = 1e6;
/** The lowest bid that a stock can have, $0.0001, may be all that a book holds. */
const LIKELY_BILLIONTHS = 1e5;

/** Spreadsheets group digits, and pandas adds ".0" in a column with gaps. */
function readId(cell: string): number {
  const digits = cell.replace(/[.,]0$|[\s,.'’]/g, '');
  if (/^\d+$/.test(digits)) return Number(digits);
  throw new InputError(`${quote(cell)} is not a publisher's or an instrument's number.`);
}

class Mbp10Adapter implements RowAdapter {
  readonly columns: number[];
  private readonly rows = new Mbp10Rows();
  private isInBillionths: boolean | undefined;

  constructor(header: readonly string[]) {
    this.columns = ['publisherid', 'instrumentid'].flatMap((name) => findColumn(header, [name]) ?? []);
  }

  adapt({ symbol, time, values }: BookRow, cells: readonly string[]): BookRow {
    const [publisher, instrument = 0] = this.columns.map((column) => readId(cells[column]));
    if (this.isInBillionths ?? this.showsBillionths(values)) {
      for (let at = 0; at < values.length; at += 2) values[at] /= 1e9;
    }
    return this.rows.row({ publisher, instrument, symbol }, time, values);
  }

  /** The first row that leaves no doubt settles it for the file. */
  private showsBillionths(values: Float64Array): boolean {
    const prices = values.filter((_, at) => at % 2 === 0);
    const highest = Math.max(...prices);
    if (!prices.every(Number.isInteger)) this.isInBillionths = false;
    else if (highest >= SURELY_BILLIONTHS) this.isInBillionths = true;
    return this.isInBillionths ?? highest >= LIKELY_BILLIONTHS;
  }
}

/** With decimal prices or whole billionths, which Databento writes unless asked. */
export const databentoTable = onlyWithWord(
  /publisher/i,
  tableFormat({
    kind: 'books',
    title: 'Databento MBP-10',
    isHeader: (names) => hasColumn(names, ['publisherid']) && hasColumn(names, ['bidpx00']),
    parser(table, options) {
      // Without its name, the instrument's number is not taken for a symbol.
      const header = table.header.map((name) => (hasColumn([name], ['instrumentid']) ? 'instrument number' : name));
      return utcBookParser(table.withHeader(header), options, new Mbp10Adapter(table.header));
    },
  }),
);
