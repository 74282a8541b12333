import { locate, type Place } from '../importing/file-faults.js';
import { AmbiguousCell } from '../tables/cells.js';
import type { Batch, Table, TypedValues, WantedColumns } from '../tables/table.js';

/** Makes sense of the cells under one header. */
export interface RowParser<Row> {
  /** The column being read, for messages, or -1. */
  readonly column: number;
  /** Where it can take typed values. */
  readonly wanted?: WantedColumns;
  /** How many times it must be given the rows, with `finish` after each. Once, unless it says. */
  readonly passes?: number;
  /**
   * Reads every cell that may be ambiguous before it calls `add`, as the row is then parsed again. `row` is the place
   * of its values in `typed`.
   */
  parse(cells: readonly string[], add: (row: Row) => void, typed?: TypedValues, row?: number): void;
  /** The columns that it reads, each with the usual name for what it holds. */
  roles?(): ReadonlyMap<number, string>;
  /** The columns that are spelled the same way as the one being read. */
  likeColumns?(): number[];
  /** Whether a row is text beside the table, and not data. */
  isNote?(cells: readonly string[]): boolean;
  /** Adds what it has held back, and checks what only the whole file shows. */
  finish?(add: (row: Row) => void): void;
}

export function atHeader<Result>(table: Table, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate(error, table.placeOf(table.headerLine));
  }
}

/** Parses from `row` on, and says where it stopped if a row threw. */
function parseBatch<Row>(
  { cells, typed }: Batch,
  row: number,
  parser: RowParser<Row>,
  add: (row: Row) => void,
): { row: number; error: unknown } | undefined {
  try {
    for (; row < cells.length; row++) parser.parse(cells[row], add, typed, row);
    return undefined;
  } catch (error) {
    return { row, error };
  }
}

/** Gives a table's rows to a parser, as `FileReader.read` does. */
export async function* parseRows<Row>(
  table: Table,
  parser: RowParser<Row>,
  add: (row: Row) => void,
): AsyncGenerator<number, void> {
  const { passes = 1 } = parser;
  let [earlierBytes, passBytes] = [0, 0];
  for (let pass = 0; pass < passes; pass++, earlierBytes += passBytes) {
    for await (const batch of table.batches(parser.isNote?.bind(parser), parser.wanted)) {
      for (let stop = parseBatch(batch, 0, parser, add); stop; stop = parseBatch(batch, stop.row, parser, add)) {
        const { error, row } = stop;
        if (error instanceof AmbiguousCell && (await error.settle(table.searchIn(parser.likeColumns?.() ?? []))))
          continue;
        const place: Place = { ...table.placeOf(batch.lines[row]), column: table.names[parser.column] };
        throw locate(error, place);
      }
      passBytes = batch.bytesRead;
      yield Math.round((earlierBytes + passBytes) / passes);
    }
    atHeader(table, () => parser.finish?.(add));
  }
}
