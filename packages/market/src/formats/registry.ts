import { FileFault, quote } from '../importing/file-faults.js';
import { FileText } from '../importing/file-text.js';
import type { ImportOptions, SourceFile } from '../importing/types.js';
import { wholeLines } from '../tables/lines.js';
import type { BookFormat, BookReader } from './book-format.js';
import { wideBookCsv } from './wide-book-csv.js';

/** Tried in order. Text formats refuse binary files, so binary formats go first. */
const BOOK_FORMATS: readonly BookFormat[] = [wideBookCsv];

async function describeStart(file: SourceFile): Promise<string> {
  for await (const { text } of wholeLines(new FileText(file))) {
    const [firstLine] = text.trim().split('\n', 1);
    return firstLine ? `No order book was found in this file, which starts ${quote(firstLine)}.` : 'The file is blank.';
  }
  return 'The file is empty.';
}

export async function openBookFile(file: SourceFile, options: ImportOptions): Promise<BookReader> {
  for (const format of BOOK_FORMATS) {
    const reader = await format.open(file, options);
    if (reader) return reader;
  }
  const expected = BOOK_FORMATS.map((format) => format.description).join('; or ');
  throw new FileFault({ file: file.name }, `${await describeStart(file)} Expected ${expected}.`);
}
