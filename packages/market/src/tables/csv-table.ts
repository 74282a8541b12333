import { dsvFormat } from 'd3-dsv';
import { FileFault } from '../importing/file-faults.js';
import { FileText } from '../importing/file-text.js';
import { formatCount, MAX_COLUMNS, MAX_EMPTY_ROWS, MAX_HEADER_LINE } from '../importing/limits.js';
import type { SourceFile } from '../importing/types.js';
import { cleanCell, type CellSearch } from './cells.js';
import { CsvSplitter, type Rows } from './csv-splitter.js';
import { wholeLines } from './lines.js';

const DELIMITERS = [',', ';', '\t', '|'];

export interface Batch extends Rows {
  /** How far into the file, as given, reading has come. */
  readonly bytesRead: number;
}

const isBlank = (cell: string): boolean => cell.trim() === '';

/** An empty row, a comment, a Markdown code fence or the end-of-file mark of DOS. */
function holdsNoData(cells: readonly string[]): boolean {
  return cells.every(isBlank) || (cells.length === 1 && (/^(#|```)/.test(cells[0]) || cells[0] === '\x1a'));
}

/** Each early line, split by each delimiter that it holds. */
async function* earlyRows(file: SourceFile): AsyncGenerator<{ cells: string[]; delimiter: string; line: number }> {
  for await (const { text, firstLine } of wholeLines(new FileText(file))) {
    if (firstLine > MAX_HEADER_LINE) break;
    for (const [index, lineText] of text.split('\n', MAX_HEADER_LINE + 1 - firstLine).entries()) {
      const line = firstLine + index;
      // d3-dsv takes any character after a closing quote for the delimiter.
      const unquoted = lineText.replace(/"[^"]*"/g, '');
      for (const delimiter of DELIMITERS.filter((each) => unquoted.includes(each))) {
        const [cells = []] = dsvFormat(delimiter).parseRows(lineText.replace(/(?<! ) +"|" +/g, '"'));
        if (cells.length > MAX_COLUMNS) {
          throw new FileFault({ file: file.name, line }, `There are over ${formatCount(MAX_COLUMNS)} columns.`);
        }
        yield { cells: cells.map(cleanCell), delimiter, line };
      }
    }
  }
}

/** The rows below a header, in a file of delimited text. */
export class CsvTable {
  private constructor(
    readonly file: SourceFile,
    readonly delimiter: string,
    readonly header: readonly string[],
    readonly headerLine: number,
    private readonly widthSource: 'header' | 'first row',
  ) {}

  /** The table under the first early line that passes as a header with some delimiter. */
  static async find(file: SourceFile, isHeader: (names: string[]) => boolean): Promise<CsvTable | undefined> {
    for await (const { cells, delimiter, line } of earlyRows(file)) {
      if (isHeader(cells)) return new CsvTable(file, delimiter, cells, line, 'header');
    }
    return undefined;
  }

  /** The table that starts at the first early line for whose cells `headerOfRow` has names. */
  static async findBare(
    file: SourceFile,
    headerOfRow: (cells: string[]) => string[] | undefined,
  ): Promise<CsvTable | undefined> {
    for await (const { cells, delimiter, line } of earlyRows(file)) {
      const header = headerOfRow(cells);
      if (header) return new CsvTable(file, delimiter, header, line - 1, 'first row');
    }
    return undefined;
  }

  /** Reads the file afresh. Every row has a cell for each named column. */
  async *batches(isNote?: (cells: readonly string[]) => boolean): AsyncGenerator<Batch> {
    const source = new FileText(this.file);
    const splitter = new CsvSplitter(this.file.name, this.delimiter);
    let width: number | undefined;
    let lastDataLine = this.headerLine;
    for await (const { text, firstLine } of wholeLines(source)) {
      const above = Math.max(0, this.headerLine + 1 - firstLine);
      const below = above > 0 ? text.split('\n').slice(above).join('\n') : text;
      const rows = splitter.split({ text: below, firstLine: firstLine + above });
      const batch: Batch = { cells: [], lines: [], bytesRead: source.bytesRead };
      for (const [row, cells] of rows.cells.entries()) {
        const line = rows.lines[row];
        if (holdsNoData(cells) || this.repeatsHeader(cells) || isNote?.(cells)) {
          if (line - lastDataLine <= MAX_EMPTY_ROWS) continue;
          throw this.fault(line, `Over ${formatCount(MAX_EMPTY_ROWS)} rows up to here hold no data. Remove them.`);
        }
        // Rows may all end in more or fewer delimiters than the header, but one odd row has shifted or lost cells.
        width ??= this.differsOnlyInPadding(cells) ? cells.length : this.header.length;
        if (cells.length !== width && cells.length !== this.header.length) throw this.ragged(line, cells.length);
        batch.cells.push(cells);
        batch.lines.push((lastDataLine = line));
      }
      yield batch;
    }
    splitter.finish();
    if (width === undefined) throw this.fault(this.headerLine, 'There is a header, but no rows follow it.');
  }

  searchIn(columns: readonly number[]): CellSearch {
    return async (probe, maxRows = Infinity) => {
      for await (const batch of this.batches()) {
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

  private repeatsHeader(cells: readonly string[]): boolean {
    return cells.every((cell, column) => cleanCell(cell) === (this.header[column] ?? ''));
  }

  private differsOnlyInPadding(cells: readonly string[]): boolean {
    return cells.slice(this.header.length).every(isBlank) && this.header.slice(cells.length).every(isBlank);
  }

  private ragged(line: number, count: number): FileFault {
    const cure =
      count < this.header.length
        ? 'If it is cut off or is not data, complete it or remove it.'
        : `Put quotes around any value that contains ${JSON.stringify(this.delimiter)}.`;
    return this.fault(
      line,
      `The ${this.widthSource} has ${this.header.length} cells, but this row has ${count}. ${cure}`,
    );
  }

  private fault(line: number, cause: string): FileFault {
    return new FileFault({ file: this.file.name, line }, cause);
  }
}
