import { dsvFormat, type DSV } from 'd3-dsv';
import { FileFault } from '../importing/file-faults.js';
import { MAX_LINE_CHARACTERS } from '../importing/limits.js';
import { countLineEnds, type Lines } from './lines.js';

export interface Rows {
  readonly cells: string[][];
  /** The line on which each row starts. */
  readonly lines: number[];
}

/**
 * Splits successive lines into rows. d3-dsv is three times as fast as the parsers that stream, but takes whole rows
 * only and accepts any misuse of quotes, so text with quotes is checked here first.
 */
export class CsvSplitter {
  private readonly dsv: DSV;
  private readonly paddedQuote: RegExp;
  private readonly wholeRow: RegExp;
  private readonly openRow: RegExp;
  /** A row whose quoted cell runs on into the next lines. */
  private open: Lines | undefined;

  constructor(
    private readonly file: string,
    delimiter: string,
  ) {
    const opened = '"[^"]*(?:""[^"]*)*';
    const cell = `(?:${opened}"|[^"${delimiter}\n][^${delimiter}\n]*|)`;
    this.dsv = dsvFormat(delimiter);
    this.paddedQuote = new RegExp(`(?<=^|[${delimiter}\n]) +"|" +(?=[${delimiter}\n])`, 'g');
    this.wholeRow = new RegExp(`(?:${cell}[${delimiter}])*${cell}\n`, 'y');
    this.openRow = new RegExp(`^(?:${cell}[${delimiter}])*${opened}$`);
  }

  split(next: Lines): Rows {
    const text = (this.open?.text ?? '') + next.text;
    const firstLine = (this.open ?? next).firstLine;
    if (text.includes('"')) return this.splitQuoted(text, firstLine);
    const cells = this.dsv.parseRows(text);
    return { cells, lines: cells.map((_, row) => firstLine + row) };
  }

  /** To be called when no more lines will come. */
  finish(): void {
    if (this.open) throw this.unclosed(this.open.firstLine);
  }

  private splitQuoted(padded: string, line: number): Rows {
    const text = padded.includes(' "') || padded.includes('" ') ? padded.replace(this.paddedQuote, '"') : padded;
    const lines: number[] = [];
    let end = 0;
    for (this.wholeRow.lastIndex = 0; this.wholeRow.test(text); end = this.wholeRow.lastIndex) {
      lines.push(line);
      line += countLineEnds(text.slice(end, this.wholeRow.lastIndex));
    }
    const rest = text.slice(end);
    if (rest && (rest.length > MAX_LINE_CHARACTERS || !this.openRow.test(rest))) throw this.unclosed(line);
    this.open = rest ? { text: rest, firstLine: line } : undefined;
    return { cells: this.dsv.parseRows(text.slice(0, end)), lines };
  }

  private unclosed(line: number): FileFault {
    const cause = 'A cell opens with a quote (") and does not end with one. Close the quote or remove it.';
    return new FileFault({ file: this.file, line }, cause);
  }
}
