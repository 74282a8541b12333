import type { DuckDBDataChunk, DuckDBVector } from '@duckdb/node-api';
import { POWERS_OF_TEN } from '../book/decimal.js';
import { fromSingle, PLAIN_DECIMALS } from './float-noise.js';
import type { ParquetColumn } from './parquet-schema.js';
import type { TypedValues, WantedColumns } from './table.js';
import { END_SECONDS, type WrittenTime } from './time-reader.js';

const PLAIN_FACTOR = POWERS_OF_TEN[PLAIN_DECIMALS];
/** With its decimals, a larger amount could have too many digits to be taken on trust. */
const MAX_PLAIN_AMOUNT = 1e10;

/** A chunk's rows, as they are filled in column by column. */
interface Rows {
  readonly cells: string[][];
  readonly amounts: Float64Array;
  readonly times: (WrittenTime | undefined)[];
}

/** What to ask DuckDB for, and how to put its answer into the rows. */
interface Selection {
  readonly sql: string[];
  fill(rows: Rows, vectors: DuckDBVector[]): void;
}

/** NaN is far quicker to fetch than null. */
const asDouble = (sql: string): string => `coalesce((${sql})::DOUBLE, 'nan'::DOUBLE)`;

function spellTime(seconds: number, nanoseconds: number, isUtc: boolean): string {
  if (Number.isNaN(seconds)) return '';
  const fraction = nanoseconds > 0 ? `.${String(nanoseconds).padStart(9, '0')}` : '';
  return `${new Date(seconds * 1000).toISOString().slice(0, -5)}${fraction}${isUtc ? 'Z' : ''}`;
}

/** Turns chunks of Parquet columns into the cells that a CSV file of them would have, or into typed values. */
export class ParquetCells {
  private readonly selections: Selection[];
  private readonly blankRow: string[];

  /** Numbers are spelled with `decimalMark`, so that they agree with any that the file holds as text. */
  constructor(
    columns: readonly ParquetColumn[],
    private readonly wanted: WantedColumns,
    private readonly decimalMark: '.' | ',',
  ) {
    this.blankRow = columns.map(() => '');
    this.selections = [...new Set(wanted.read)].map((at) => this.select(columns[at], at));
  }

  get sql(): string {
    return this.selections.flatMap(({ sql }) => sql).join(', ') || 'NULL';
  }

  read(chunk: DuckDBDataChunk): { cells: string[][]; typed: TypedValues } {
    const { rowCount } = chunk;
    const cells = Array.from({ length: rowCount }, () => this.blankRow.slice());
    const amounts = new Float64Array(rowCount * this.wanted.amounts.length).fill(-1);
    const rows: Rows = { cells, amounts, times: new Array<undefined>(rowCount).fill(undefined) };
    let next = 0;
    for (const selection of this.selections) {
      selection.fill(
        rows,
        selection.sql.map(() => chunk.getColumnVector(next++)),
      );
    }
    return { cells, typed: rows };
  }

  private select({ kind, reference }: ParquetColumn, column: number): Selection {
    if (kind === 'utcTime' || kind === 'localTime') return this.times(reference, column, kind === 'utcTime');
    const place = this.wanted.amounts.indexOf(column);
    if (kind === 'single' || kind === 'double' || (kind === 'exact' && place >= 0)) {
      return this.numbers(reference, column, place, kind === 'single');
    }
    const text = kind === 'nested' ? `to_json(${reference})::VARCHAR` : `${reference}::VARCHAR`;
    return {
      sql: [`coalesce(${kind === 'exact' ? `replace(${text}, '.', '${this.decimalMark}')` : text}, '')`],
      fill({ cells }, [vector]) {
        for (let row = 0; row < cells.length; row++) cells[row][column] = vector.getItem(row) as string;
      },
    };
  }

  /** Only an amount that reading its text could not change or refuse is passed on as a number. */
  private numbers(reference: string, column: number, place: number, isSingle: boolean): Selection {
    const width = this.wanted.amounts.length;
    return {
      sql: [asDouble(reference)],
      fill: ({ cells, amounts }, [vector]) => {
        let [stored, value, isPlain, text] = [NaN, NaN, false, ''];
        for (let row = 0; row < cells.length; row++) {
          const item = vector.getItem(row) as number;
          if (item !== stored) {
            value = isSingle ? fromSingle(item) : item;
            const units = Math.floor(value * PLAIN_FACTOR + 0.5);
            isPlain = place >= 0 && value >= 0 && value < MAX_PLAIN_AMOUNT && units / PLAIN_FACTOR === value;
            text = isPlain || Number.isNaN(value) ? '' : String(value).replace('.', this.decimalMark);
            stored = item;
          }
          // Adding 0 turns -0 into 0.
          if (isPlain) amounts[row * width + place] = value + 0;
          else cells[row][column] = text;
        }
      },
    };
  }

  private times(reference: string, column: number, isUtc: boolean): Selection {
    const offsetSeconds = isUtc ? 0 : undefined;
    const isWanted = column === this.wanted.time;
    const nanoseconds = `epoch_ns(${reference})`;
    return {
      sql: [asDouble(`${nanoseconds} // 1000000000`), asDouble(`${nanoseconds} % 1000000000`)],
      fill({ cells, times }, [secondsVector, nanosecondsVector]) {
        let [lastSeconds, lastNanoseconds, text] = [NaN, NaN, ''];
        for (let row = 0; row < cells.length; row++) {
          const seconds = secondsVector.getItem(row) as number;
          const nanoseconds = nanosecondsVector.getItem(row) as number;
          if (isWanted && seconds > 0 && seconds < END_SECONDS) {
            times[row] = { seconds, nanoseconds, offsetSeconds };
            continue;
          }
          if (seconds !== lastSeconds || nanoseconds !== lastNanoseconds) text = spellTime(seconds, nanoseconds, isUtc);
          [lastSeconds, lastNanoseconds] = [seconds, nanoseconds];
          cells[row][column] = text;
        }
      },
    };
  }
}
