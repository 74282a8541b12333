export type DataColumn =
  | { readonly name: string; readonly type: 'text' | 'integer' | 'float32' | 'float64' | 'boolean' }
  /** Its values are nanoseconds since 1970, in UTC. */
  | { readonly name: string; readonly type: 'time' };

/** NaN and null are missing values. Times come as a BigInt64Array, and booleans may come as 0 and 1. */
export type ColumnValues =
  Float64Array | Float32Array | Int32Array | Uint8Array | BigInt64Array | readonly (string | number | boolean | null)[];

/** Rows to be written in any format, a few thousand at a time. */
export interface DataTable {
  /** For the file's name, without its ending. */
  readonly name: string;
  readonly columns: readonly DataColumn[];
  /** Each has values for every column, in the columns' order and of one length. */
  readonly batches: AsyncIterable<readonly ColumnValues[]> | Iterable<readonly ColumnValues[]>;
}
