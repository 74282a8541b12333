import { dsvFormat } from 'd3-dsv';
import { FileFault, type Place } from '../importing/file-faults.js';
import { FileText } from '../importing/file-text.js';
import { MAX_COLUMNS, MAX_EMPTY_ROWS, MAX_HEADER_LINE } from '../importing/limits.js';
import type { SourceFile } from '../importing/types.js';
import { formatCount } from '../wording.js';
import { cleanCell } from './cells.js';
import { CsvSplitter } from './csv-splitter.js';
import { wholeLines } from './lines.js';
import { Table, type Batch, type NoteTest, type TableStart } from './table.js';

const DELIMITERS = [',', ';', '\t', '|'];

const isBlank = (cell: string): boolean => cell.trim() === '';

/** An empty row, a comment, a Markdown code fence or the end-of-file mark of DOS. */
function holdsNoData(cells: readonly string[]): boolean {
  return cells.every(isBlank) || (cells.length === 1 && (/^(#|```)/.test(cells[0]) || cells[0] === '\x1a'));
}

/** Each early line, split by each delimiter that it holds. */
export async function* csvStarts(file: SourceFile): AsyncGenerator<TableStart> {
  for await (const { text, firstLine } of wholeLines(new FileText(file))) {
    if (firstLine > MAX_HEADER_LINE) break;
    for (const [index, lineText] of text.split('\n', MAX_HEADER_LINE + 1 - firstLine).entries()) {
      const line = firstLine + index;
      // d3-dsv takes any character after a closing quote for the delimiter.
      const unquoted = lineText.replace(/"[^"]*"/g, '');
      for (const delimiter of DELIMITERS.filter((each) => unquoted.includes(each))) {
        const [row = []] = dsvFormat(delimiter).parseRows(lineText.replace(/(?<! ) +"|" +/g, '"'));
        if (row.length > MAX_COLUMNS) {
          throw new FileFault({ file: file.name, line }, `There are over ${formatCount(MAX_COLUMNS)} columns.`);
        }
        const cells = row.map(cleanCell);
        yield {
          cells,
          asHeader: () => new CsvTable(file, delimiter, cells, line, 'header'),
          asFirstRow: (names) => new CsvTable(file, delimiter, names, line - 1, 'first row'),
        };
      }
    }
  }
}

/** The rows below a header, in a file of delimited text. */
class CsvTable extends Table {
  constructor(
    readonly file: SourceFile,
    readonly delimiter: string,
    readonly names: readonly string[],
    readonly headerLine: number,
    private readonly widthSource: 'header' | 'first row',
    readonly header = names,
  ) {
    super();
  }

  withHeader(header: readonly string[]): Table {
    return new CsvTable(this.file, this.delimiter, this.names, this.headerLine, this.widthSource, header);
  }

  async *batches(isNote?: NoteTest): AsyncGenerator<Batch> {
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
        width ??= this.differsOnlyInPadding(cells) ? cells.length : this.names.length;
        if (cells.length !== width && cells.length !== this.names.length) throw this.ragged(line, cells.length);
        batch.cells.push(cells);
        batch.lines.push((lastDataLine = line));
      }
      yield batch;
    }
    splitter.finish();
    if (width === undefined) throw this.fault(this.headerLine, 'There is a header, but no rows follow it.');
  }

  placeOf(line: number): Place {
    return { file: this.file.name, line };
  }

  private repeatsHeader(cells: readonly string[]): boolean {
    return cells.every((cell, column) => cleanCell(cell) === (this.names[column] ?? ''));
  }

  private differsOnlyInPadding(cells: readonly string[]): boolean {
    return cells.slice(this.names.length).every(isBlank) && this.names.slice(cells.length).every(isBlank);
  }

  private ragged(line: number, count: number): FileFault {
    const cure =
      count < this.names.length
        ? 'If it is cut off or is not data, complete it or remove it.'
        : `Put quotes around any value that contains ${JSON.stringify(this.delimiter)}.`;
    return this.fault(
      line,
      `The ${this.widthSource} has ${this.names.length} cells, but this row has ${count}. ${cure}`,
    );
  }

  private fault(line: number, cause: string): FileFault {
    return new FileFault(this.placeOf(line), cause);
  }
}
