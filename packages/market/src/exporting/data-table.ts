export interface DataColumn {
  readonly name: string;
  /** `integer` has 64 bits. A `time` is nanoseconds since 1970, in UTC. */
  readonly type: 'text' | 'int32' | 'integer' | 'float32' | 'float64' | 'boolean' | 'time';
  /** Promises that no value is missing, which makes Parquet faster to write. */
  readonly isComplete?: boolean;
}

export type CellValue = string | number | bigint | boolean | null;

/** NaN and null are missing values. Times come as bigints, and booleans may come as 0 and 1. */
export type ColumnValues = Float64Array | Float32Array | Int32Array | Uint8Array | BigInt64Array | readonly CellValue[];

/** Values for every column of a table, in the columns' order and of one length. */
export type Batch = readonly ColumnValues[];

/** Rows to be written in any format, a few thousand at a time. */
export interface DataTable {
  /** For the file's name, without its ending. */
  readonly name: string;
  readonly columns: readonly DataColumn[];
  readonly batches: AsyncIterable<Batch> | Iterable<Batch>;
}

/** Each call gives the next bytes of one file, which may be none. They are the caller's to keep. */
export interface TableWriter {
  write(batch: Batch): Uint8Array<ArrayBuffer>;
  finish(): Uint8Array<ArrayBuffer>;
}

export function isMissingValue(value: CellValue): value is null {
  return value === null || Number.isNaN(value);
}

export function batchOfRows(
  columns: readonly DataColumn[],
  rows: readonly (readonly (CellValue | undefined)[])[],
): Batch {
  return columns.map((_, column) => rows.map((row) => row[column] ?? null));
}

/** What every export's `source` column holds. */
export function sourceName(isSimulated: boolean): string {
  return isSimulated ? 'simulated' : 'measured';
}
