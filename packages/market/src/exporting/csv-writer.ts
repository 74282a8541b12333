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

/** Where the value at `row` stops repeating. A loop that sees only doubles is much faster than one for any array. */
function runEnd(values: ColumnValues, row: number): number {
  let end = row + 1;
  if (values instanceof Float64Array) while (end < values.length && values[end] === values[row]) end++;
  else for (const value = values[row]; end < values.length && values[end] === value;) end++;
  return end;
}

/** A batch's cells. Books repeat few amounts many times, so each different one in a column is formatted once. */
class CellGrid {
  private readonly texts: string[] = [];
  /** Where each text starts among the bytes of them all, and then where the last ends. */
  private readonly starts = [0];
  /** Each cell's place in `texts`, column after column. */
  private readonly cells: Int32Array;
  private filled = 0;
  private cellBytes = 0;

  constructor(
    private readonly rows: number,
    columns: number,
  ) {
    this.cells = new Int32Array(rows * columns);
  }

  addColumn({ type }: DataColumn, format: CellFormat, values: ColumnValues): void {
    const { texts, starts, cells, filled, rows } = this;
    const known = type === 'time' ? undefined : new Map<CellValue, number>();
    for (let row = 0; row < rows;) {
      const value = values[row];
      const cell = known?.get(value) ?? texts.length;
      if (cell === texts.length) {
        const text = isMissingValue(value) ? '' : format(value);
        known?.set(value, cell);
        texts.push(text);
        starts.push(starts[cell] + (type === 'text' ? Buffer.byteLength(text) : text.length));
      }
      const end = runEnd(values, row);
      this.cellBytes += (end - row) * (starts[cell + 1] - starts[cell]);
      while (row < end) cells[filled + row++] = cell;
    }
    this.filled += rows;
  }

  /** Copies whole words, so both buffers have room to run over. */
  joinRows(header: string): Uint8Array<ArrayBuffer> {
    const { cells, rows } = this;
    const starts = new Int32Array(this.starts);
    const pool = Buffer.alloc(starts[this.texts.length] + WORD_BYTES);
    pool.write(this.texts.join(''));
    const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(header) + this.cellBytes + cells.length + WORD_BYTES);
    const [from, to] = [new DataView(pool.buffer, pool.byteOffset), new DataView(bytes.buffer)];
    let end = bytes.write(header);
    for (let row = 0; row < rows; row++) end = copyRow(cells, row, rows, starts, from, to, end);
    return bytes.subarray(0, end);
  }
}

function copyRow(
  cells: Int32Array,
  row: number,
  rows: number,
  starts: Int32Array,
  from: DataView,
  to: DataView,
  end: number,
): number {
  for (let at = row; at < cells.length; at += rows) {
    const start = starts[cells[at]];
    const length = starts[cells[at] + 1] - start;
    for (let byte = 0; byte < length; byte += WORD_BYTES)
      to.setInt32(end + byte, from.getInt32(start + byte, true), true);
    end += length;
    to.setUint8(end++, COMMA);
  }
  to.setUint8(end - 1, NEWLINE);
  return end;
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
    const grid = new CellGrid(batch[0].length, columns.length);
    for (const [at, column] of columns.entries()) grid.addColumn(column, formats[at], batch[at]);
    this.unwrittenHeader = '';
    return grid.joinRows(unwrittenHeader);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return new TextEncoder().encode(this.unwrittenHeader);
  }
}
