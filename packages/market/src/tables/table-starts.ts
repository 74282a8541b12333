import type { ImportOptions, SourceFile } from '../importing/types.js';
import { csvStarts } from './csv-table.js';
import { parquetStarts } from './parquet-table.js';
import type { TableStart } from './table.js';

/** Every format asks in turn, and a Parquet file is slow to open. */
const asParquet = new WeakMap<SourceFile, { options: ImportOptions; starts: Promise<TableStart[] | undefined> }>();

/** The rows at which a table may start, in a file of delimited text or Parquet. */
export async function* tableStarts(file: SourceFile, options: ImportOptions): AsyncGenerator<TableStart> {
  let known = asParquet.get(file);
  if (known?.options !== options) asParquet.set(file, (known = { options, starts: parquetStarts(file, options) }));
  yield* (await known.starts) ?? csvStarts(file);
}
