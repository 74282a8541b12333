import { ByteWriter, ParquetWriter as RowGroupWriter, type ColumnSource, type SchemaElement } from 'hyparquet-writer';
import { constants, zstdCompressSync } from 'node:zlib';
import {
  isMissingValue,
  type Batch,
  type CellValue,
  type ColumnValues,
  type DataColumn,
  type TableWriter,
} from './data-table.js';

/** A row group waits in memory until it has about this many values. */
const GROUP_VALUES = 2 ** 21;

const ZSTD_OPTIONS = { chunkSize: 2 ** 17, params: { [constants.ZSTD_c_compressionLevel]: 1 } };

const SCHEMA_TYPES: Record<DataColumn['type'], Partial<SchemaElement>> = {
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8' },
  int32: { type: 'INT32' },
  integer: { type: 'INT64' },
  float32: { type: 'FLOAT' },
  float64: { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
  time: { type: 'INT64', logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'NANOS' } },
};

const CONVERSIONS: Record<DataColumn['type'], (value: string | number | bigint | boolean) => CellValue> = {
  text: String,
  int32: Number,
  integer: BigInt,
  float32: Number,
  float64: Number,
  boolean: Boolean,
  time: BigInt,
};

const PACKED_ARRAYS = { int32: Int32Array, float32: Float32Array, float64: Float64Array, time: BigInt64Array };

/** Parts that are already in the column's own typed array, with no value missing, are only copied. */
function joinPacked(
  { type, isComplete }: DataColumn,
  parts: ColumnValues[],
  rows: number,
): ColumnSource['data'] | undefined {
  if (!(type in PACKED_ARRAYS)) return undefined;
  const Packed = PACKED_ARRAYS[type as keyof typeof PACKED_ARRAYS];
  const mayLackValues = !isComplete && type.startsWith('float');
  const isPacked = (part: ColumnValues): boolean =>
    part instanceof Packed && !(mayLackValues && (part as Float64Array).includes(NaN));
  if (!parts.every(isPacked)) return undefined;
  const joined = new Packed(rows);
  let row = 0;
  for (const part of parts) {
    joined.set(part as never, row);
    row += part.length;
  }
  return joined;
}

function joinConverted({ type }: DataColumn, parts: ColumnValues[], rows: number): CellValue[] {
  const convert = CONVERSIONS[type];
  const joined = new Array<CellValue>(rows);
  let row = 0;
  for (const part of parts) {
    for (let at = 0; at < part.length; at++) {
      const value = part[at];
      joined[row++] = isMissingValue(value) ? null : convert(value);
    }
  }
  return joined;
}

/** Gives each row group as soon as it is full. Plain numbers under zstd are smaller and faster than dictionaries. */
export class ParquetWriter implements TableWriter {
  private readonly bytes = new ByteWriter();
  private readonly groups: RowGroupWriter;
  private waiting: Batch[] = [];
  private waitingRows = 0;

  constructor(private readonly columns: readonly DataColumn[]) {
    const fields = columns.map(({ name, type, isComplete }): SchemaElement => ({
      name,
      repetition_type: isComplete ? 'REQUIRED' : 'OPTIONAL',
      ...SCHEMA_TYPES[type],
    }));
    this.groups = new RowGroupWriter({
      writer: this.bytes,
      schema: [{ name: 'root', num_children: fields.length }, ...fields],
      codec: 'ZSTD',
      compressors: { ZSTD: (page) => zstdCompressSync(page, ZSTD_OPTIONS) },
      statistics: false,
    });
  }

  write(batch: Batch): Uint8Array<ArrayBuffer> {
    this.waiting.push(batch);
    this.waitingRows += batch[0].length;
    if (this.waitingRows * this.columns.length >= GROUP_VALUES) this.writeGroup();
    return this.takeBytes();
  }

  finish(): Uint8Array<ArrayBuffer> {
    if (this.waitingRows > 0) this.writeGroup();
    // It is a promise only for writers that flush.
    void this.groups.finish();
    return this.takeBytes();
  }

  private writeGroup(): void {
    const { waiting, waitingRows: rows } = this;
    const columnData = this.columns.map((column, at): ColumnSource => {
      const parts = waiting.map((batch) => batch[at]);
      const data = joinPacked(column, parts, rows) ?? joinConverted(column, parts, rows);
      return { name: column.name, data, encoding: column.type === 'text' ? 'RLE_DICTIONARY' : 'PLAIN' };
    });
    void this.groups.write({ columnData, rowGroupSize: rows, pageSize: 0 });
    this.waiting = [];
    this.waitingRows = 0;
  }

  /** The writer's `offset` goes on counting the whole file. */
  private takeBytes(): Uint8Array<ArrayBuffer> {
    const taken = new Uint8Array(this.bytes.getBuffer());
    this.bytes.index = 0;
    return taken;
  }
}
