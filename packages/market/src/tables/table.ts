import type { Place } from '../importing/file-faults.js';
import type { SourceFile } from '../importing/types.js';
import type { CellSearch } from './cells.js';
import type { Rows } from './csv-splitter.js';
import type { WrittenTime } from './time-reader.js';

/** What a reader takes from a table. One whose columns have types can then spare most of its cells becoming text. */
export interface WantedColumns {
  /** All that are read. The cells of others may be blank. */
  readonly read: readonly number[];
  /** Where there are any, a batch's arrays may be reused for the next. */
  readonly amounts: readonly number[];
  readonly time: number;
}

/** Values that need no reading. Their cells may be blank. */
export interface TypedValues {
  /** The wanted amounts, row after row. A negative one stands for "read the cell". */
  readonly amounts: Float64Array;
  readonly times: readonly (WrittenTime | undefined)[];
}

export interface Batch extends Rows {
  /** How far into the file, as given, reading has come. */
  readonly bytesRead: number;
  readonly typed?: TypedValues;
}

export type NoteTest = (cells: readonly string[]) => boolean;

/** Rows of cells under a header, however the file keeps them. */
export abstract class Table {
  abstract readonly file: SourceFile;
  /** As the file spells them. */
  abstract readonly names: readonly string[];
  /** The names that formats go by, which a user's mapping may have changed. */
  abstract readonly header: readonly string[];
  abstract readonly delimiter: string;
  /** 0 where the header has no line. */
  abstract readonly headerLine: number;
  /** The zone that the file names for its times. */
  readonly zone?: string;

  abstract withHeader(header: readonly string[]): Table;

  /** Reads the file afresh. Every row has a cell for each named column. */
  abstract batches(isNote?: NoteTest, wanted?: WantedColumns): AsyncGenerator<Batch>;

  abstract placeOf(line: number): Place;

  async firstRows(count: number): Promise<string[][]> {
    const rows: string[][] = [];
    for await (const { cells } of this.batches()) if (rows.push(...cells) >= count) break;
    return rows.slice(0, count);
  }

  searchIn(columns: readonly number[]): CellSearch {
    return async (probe, maxRows = Infinity) => {
      for await (const batch of this.batches(undefined, { read: columns, amounts: [], time: -1 })) {
        for (const cells of batch.cells) {
          if (maxRows-- === 0) return undefined;
          for (const column of columns) {
            const answer = probe(cells[column]);
            if (answer !== undefined) return answer;
          }
        }
      }
      return undefined;
    };
  }
}

/** A row at the top of a file, which may be a table's header or its first row. */
export interface TableStart {
  readonly cells: readonly string[];
  /** The table below it. Not where the file's format says that the row is data. */
  readonly asHeader?: () => Table;
  /** The table that it begins, given names. Not where the file's format says that the row is a header. */
  readonly asFirstRow?: (names: readonly string[]) => Table;
}
