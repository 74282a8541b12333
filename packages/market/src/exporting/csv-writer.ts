import { cellFormat, formatText, type CellFormat } from './csv-cells.js';
import {
  isMissingValue,
  type Batch,
  type CellValue,
  type ColumnValues,
  type DataColumn,
  type TableWriter,
} from './data-table.js';

const [COMMA, NEWLINE] = [44, 10];
const WORD_BYTES = 4;

/** The text of a batch's cells, of which each different one is formatted once. Books repeat few amounts many times. */
class CellPool {
  readonly texts: string[] = [];
  /** Where each text starts in their bytes, and then where the last ends. */
  readonly starts = [0];

  /** Puts the number of each value's text in every `step`th place of `cells`, and gives the bytes that they take. */
  place(values: ColumnValues, column: DataColumn, format: CellFormat, cells: Int32Array, step: number): number {
    const known = column.type === 'time' ? undefined : new Map<CellValue, number>();
    let [previous, cell, cellBytes, bytes]: [CellValue | undefined, number, number, number] = [undefined, 0, 0, 0];
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      if (value !== previous) {
        previous = value;
        cell = known?.get(value) ?? this.texts.length;
        if (cell === this.texts.length) {
          const text = isMissingValue(value) ? '' : format(value);
          known?.set(value, cell);
          this.texts.push(text);
          this.starts.push(this.starts[cell] + (column.type === 'text' ? Buffer.byteLength(text) : text.length));
        }
        cellBytes = this.starts[cell + 1] - this.starts[cell];
      }
      cells[row * step] = cell;
      bytes += cellBytes;
    }
    return bytes;
  }

  /** Copies whole words, so both buffers have room to run over. */
  joinRows(cells: Int32Array, width: number, header: string, cellBytes: number): Uint8Array<ArrayBuffer> {
    const starts = Int32Array.from(this.starts);
    const pool = Buffer.alloc(starts[this.texts.length] + WORD_BYTES);
    pool.write(this.texts.join(''));
    const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(header) + cellBytes + cells.length + WORD_BYTES);
    const [from, to] = [new DataView(pool.buffer, pool.byteOffset), new DataView(bytes.buffer)];
    let end = bytes.write(header);
    for (let at = 0; at < cells.length; bytes[end - 1] = NEWLINE) {
      for (const rowEnd = at + width; at < rowEnd; at++) {
        const start = starts[cells[at]];
        const length = starts[cells[at] + 1] - start;
        for (let byte = 0; byte < length; byte += WORD_BYTES)
          to.setInt32(end + byte, from.getInt32(start + byte, true), true);
        end += length;
        bytes[end++] = COMMA;
      }
    }
    return bytes.subarray(0, end);
  }
}

/** UTF-8 with one header line, commas and line feeds. A missing value is an empty cell. */
export class CsvWriter implements TableWriter {
  private readonly formats: CellFormat[];
  private unwrittenHeader: string;

  constructor(private readonly columns: readonly DataColumn[]) {
    this.formats = columns.map(cellFormat);
    this.unwrittenHeader = `${columns.map(({ name }) => formatText(name)).join(',')}\n`;
  }

  write(batch: Batch): Uint8Array<ArrayBuffer> {
    const { columns, formats, unwrittenHeader } = this;
    const pool = new CellPool();
    const cells = new Int32Array(batch[0].length * columns.length);
    let cellBytes = 0;
    for (const [at, column] of columns.entries()) {
      cellBytes += pool.place(batch[at], column, formats[at], cells.subarray(at), columns.length);
    }
    this.unwrittenHeader = '';
    return pool.joinRows(cells, columns.length, unwrittenHeader, cellBytes);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return new TextEncoder().encode(this.unwrittenHeader);
  }
}
