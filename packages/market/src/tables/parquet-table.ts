import { stat } from 'node:fs/promises';
import { signatureOf } from '../importing/byte-streams.js';
import { FileBytes } from '../importing/file-bytes.js';
import { FileFault, type Place } from '../importing/file-faults.js';
import { fileOnDisk } from '../importing/file-on-disk.js';
import type { ImportOptions, SourceFile } from '../importing/types.js';
import { ParquetCells } from './parquet-cells.js';
import { ParquetFile } from './parquet-file.js';
import { readSchema, type ParquetSchema } from './parquet-schema.js';
import { Table, type Batch, type NoteTest, type TableStart, type WantedColumns } from './table.js';

const SIGNATURE = Buffer.from('PAR1').toString('hex');

interface Source extends ParquetSchema {
  readonly file: SourceFile;
  readonly path: string;
  /** As given, perhaps compressed. */
  readonly sizeBytes: number;
  readonly decimalMark: '.' | ',';
}

/** The rows of a Parquet file. Their "lines" count rows from 1. */
class ParquetTable extends Table {
  readonly delimiter = ',';
  readonly headerLine = 0;
  readonly file: SourceFile;
  override readonly zone: string | undefined;

  constructor(
    private readonly source: Source,
    readonly names: readonly string[],
    readonly header = names,
  ) {
    super();
    ({ file: this.file, zone: this.zone } = source);
  }

  withHeader(header: readonly string[]): Table {
    return new ParquetTable(this.source, this.names, header);
  }

  async *batches(_isNote?: NoteTest, wanted?: WantedColumns): AsyncGenerator<Batch> {
    const { columns, rows, path, sizeBytes, decimalMark } = this.source;
    const reader = new ParquetCells(this.file.name, columns, decimalMark, wanted);
    using file = await ParquetFile.open(this.file.name, path);
    let rowsRead = 0;
    for await (const chunk of file.chunks(`SELECT ${reader.sql} FROM ${file.rows}`)) {
      const { cells, typed } = reader.read(chunk);
      const lines = cells.map(() => ++rowsRead);
      yield { cells, typed, lines, bytesRead: Math.round(sizeBytes * Math.min(1, rowsRead / rows)) };
    }
    if (rowsRead !== rows) throw file.damaged(`${rowsRead} of its ${rows} rows could be read`);
  }

  placeOf(row: number): Place {
    return { file: row > 0 ? `${this.file.name}, row ${row}` : this.file.name };
  }
}

/** A Parquet file's names and its first row. Nothing, where the file is of another kind. */
export async function parquetStarts(file: SourceFile, options: ImportOptions): Promise<TableStart[] | undefined> {
  if (!(await signatureOf(new FileBytes(file))).startsWith(SIGNATURE)) return undefined;
  const path = await fileOnDisk(file, options);
  using parquet = await ParquetFile.open(file.name, path);
  const schema = await readSchema(parquet, file.name);
  const decimalMark = options.decimalMark === 'comma' ? ',' : '.';
  const source: Source = { ...schema, file, path, sizeBytes: (await stat(path)).size, decimalMark };
  const names = schema.columns.map(({ name }) => name);
  const table = new ParquetTable(source, names);
  const reader = new ParquetCells(file.name, schema.columns, decimalMark);
  for await (const chunk of parquet.chunks(`SELECT ${reader.sql} FROM ${parquet.rows} LIMIT 1`)) {
    return [
      { cells: names, asHeader: () => table },
      { cells: reader.read(chunk).cells[0], asFirstRow: (header) => table.withHeader(header) },
    ];
  }
  throw new FileFault({ file: file.name }, 'There are columns, but no rows.');
}
