import { CsvWriter } from './csv-writer.js';
import type { DataColumn, DataTable, TableWriter } from './data-table.js';

export const TABLE_FORMATS = ['csv', 'parquet'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export async function tableWriter(format: TableFormat, columns: readonly DataColumn[]): Promise<TableWriter> {
  return format === 'csv' ? new CsvWriter(columns) : new (await import('./parquet-writer.js')).ParquetWriter(columns);
}

/** The bytes of a file, made no faster than they are taken. */
export async function* writeTable({ columns, batches }: DataTable, format: TableFormat): AsyncGenerator<Uint8Array> {
  const writer = await tableWriter(format, columns);
  for await (const batch of batches) yield writer.write(batch);
  yield writer.finish();
}
