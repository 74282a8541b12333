import type { DuckDBDataChunk, DuckDBVector } from '@duckdb/node-api';
import { POWERS_OF_TEN } from '../book/decimal.js';
import { FileFault } from '../importing/file-faults.js';
import { formatCount } from '../wording.js';
import { fromSingle, PLAIN_DECIMALS } from './float-noise.js';
import type { ParquetColumn } from './parquet-schema.js';
import type { TypedValues, WantedColumns } from './table.js';
import { END_SECONDS, type WrittenTime } from './time-reader.js';

const PLAIN_FACTOR = POWERS_OF_TEN[PLAIN_DECIMALS];
/** With its decimals, a larger amount could have too many digits to be taken on trust. */
const MAX_PLAIN_AMOUNT = 1e10;

/** A dictionary can repeat one text in all of a chunk's 2,048 rows, which DuckDB's memory limit does not count. */
const MAX_CELL_BYTES = 100_000;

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

/** Of `asDouble`. The package keeps them private, so its version is pinned; its `getItem` boxes every number. */
const doublesOf = (vector: DuckDBVector): Float64Array => (vector as unknown as { items: Float64Array }).items;

/** Whether reading an amount's text could neither change nor refuse it. */
function isPlain(amount: number): boolean {
  return amount >= 0 && amount < MAX_PLAIN_AMOUNT && Math.floor(amount * PLAIN_FACTOR + 0.5) / PLAIN_FACTOR === amount;
}

function spellTime(seconds: number, nanoseconds: number, isUtc: boolean): string {
  if (Number.isNaN(seconds)) return '';
  const fraction = nanoseconds > 0 ? `.${String(nanoseconds).padStart(9, '0')}` : '';
  const date = new Date(seconds * 1000);
  if (Number.isNaN(date.getTime())) return `${seconds} seconds from 1970`;
  return `${date.toISOString().slice(0, -5)}${fraction}${isUtc ? 'Z' : ''}`;
}

/** Turns chunks of Parquet columns into the cells that a CSV file of them would have, or into typed values. */
export class ParquetCells {
  private readonly selections: Selection[];
  private readonly width: number;
  private rows: Rows | undefined;

  /** Numbers are spelled with `decimalMark`, so that they agree with any that the file holds as text. */
  constructor(
    private readonly fileName: string,
    columns: readonly ParquetColumn[],
    private readonly decimalMark: '.' | ',',
    private readonly wanted: WantedColumns = { read: [...columns.keys()], amounts: [], time: -1 },
  ) {
    this.width = columns.length;
    this.selections = [...new Set(wanted.read)].map((at) => this.select(columns[at], at));
  }

  get sql(): string {
    return this.selections.flatMap(({ sql }) => sql).join(', ') || 'NULL';
  }

  read(chunk: DuckDBDataChunk): { cells: string[][]; typed: TypedValues } {
    const { rowCount } = chunk;
    const isReusable = this.rows?.cells.length === rowCount && this.wanted.amounts.length > 0;
    const rows = (this.rows = (isReusable && this.rows) || this.blankRows(rowCount));
    let next = 0;
    for (const selection of this.selections) {
      selection.fill(
        rows,
        selection.sql.map(() => chunk.getColumnVector(next++)),
      );
    }
    return { cells: rows.cells, typed: rows };
  }

  private tooLong({ name }: ParquetColumn): FileFault {
    const cause = `A cell is over ${formatCount(MAX_CELL_BYTES)} bytes long. Shorten it, or leave out the column.`;
    return new FileFault({ file: this.fileName, column: name }, cause);
  }

  private blankRows(count: number): Rows {
    const blankRow = Array.from({ length: this.width }, () => '');
    return {
      cells: Array.from({ length: count }, () => blankRow.slice()),
      amounts: new Float64Array(count * this.wanted.amounts.length).fill(-1),
      times: new Array<undefined>(count).fill(undefined),
    };
  }

  private select(source: ParquetColumn, column: number): Selection {
    const { kind, reference } = source;
    if (kind === 'utcTime' || kind === 'localTime') return this.times(source, column);
    const place = this.wanted.amounts.indexOf(column);
    if (kind === 'single' || kind === 'double' || (kind === 'exact' && place >= 0)) {
      return this.numbers(reference, column, place, kind === 'single');
    }
    const text = kind === 'nested' ? `to_json(${reference})::VARCHAR` : `${reference}::VARCHAR`;
    const spelled = kind === 'exact' ? `replace(${text}, '.', '${this.decimalMark}')` : text;
    return {
      sql: [`if(strlen(${text}) > ${MAX_CELL_BYTES}, NULL, coalesce(${spelled}, ''))`],
      fill: ({ cells }, [vector]) => {
        for (let row = 0; row < cells.length; row++) {
          const cell = vector.getItem(row) as string | null;
          if (cell === null) throw this.tooLong(source);
          cells[row][column] = cell;
        }
      },
    };
  }

  private numbers(reference: string, column: number, place: number, isSingle: boolean): Selection {
    const width = this.wanted.amounts.length;
    return {
      sql: [asDouble(reference)],
      fill: ({ cells, amounts }, [vector]) => {
        const items = doublesOf(vector);
        let spelled = NaN;
        let text = '';
        for (let row = 0; row < cells.length; row++) {
          const value = isSingle ? fromSingle(items[row]) : items[row];
          if (place >= 0) {
            const isTyped = isPlain(value);
            amounts[row * width + place] = isTyped ? Math.abs(value) : -1;
            if (isTyped) continue;
          }
          if (value !== spelled) text = Number.isNaN(value) ? '' : String(value).replace('.', this.decimalMark);
          spelled = value;
          cells[row][column] = text;
        }
      },
    };
  }

  private times({ kind, reference, hasNanoseconds }: ParquetColumn, column: number): Selection {
    const isUtc = kind === 'utcTime';
    const offsetSeconds = isUtc ? 0 : undefined;
    const isWanted = column === this.wanted.time;
    const perSecond = hasNanoseconds ? 1e9 : 1e6;
    const units = `${hasNanoseconds ? 'epoch_ns' : 'epoch_us'}(${reference})`;
    return {
      sql: [asDouble(`${units} // ${perSecond}`), asDouble(`${units} % ${perSecond} * ${1e9 / perSecond}`)],
      fill({ cells, times }, vectors) {
        const [allSeconds, allNanoseconds] = vectors.map(doublesOf);
        let [lastSeconds, lastNanoseconds, text] = [NaN, NaN, ''];
        for (let row = 0; row < cells.length; row++) {
          const seconds = allSeconds[row];
          const nanoseconds = allNanoseconds[row];
          const isTyped = isWanted && seconds > 0 && seconds < END_SECONDS;
          if (isWanted) times[row] = isTyped ? { seconds, nanoseconds, offsetSeconds } : undefined;
          if (isTyped) continue;
          if (seconds !== lastSeconds || nanoseconds !== lastNanoseconds) text = spellTime(seconds, nanoseconds, isUtc);
          [lastSeconds, lastNanoseconds] = [seconds, nanoseconds];
          cells[row][column] = text;
        }
      },
    };
  }
}
