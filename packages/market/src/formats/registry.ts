import { FileFault, quote } from '../importing/file-faults.js';
import { FileText } from '../importing/file-text.js';
import { MAX_HEADER_LINE } from '../importing/limits.js';
import type { ImportOptions, SourceFile } from '../importing/types.js';
import { wholeLines } from '../tables/lines.js';
import type { AnyFormat, AnyReader, FileKind } from './file-format.js';
import { LONG_BOOK_FORMATS } from './long-book.js';
import { FI_2010_FORMATS } from './fi-2010/formats.js';
import { brokerListCsv, sectorListCsv } from './list-csv.js';
import { bareUntimedBookCsv, namedUntimedBookCsv } from './lobster-books.js';
import { bareMessageCsv, namedMessageCsv } from './lobster-messages.js';
import { queueCsv } from './queue-csv.js';
import { incompleteBookCsv, wideBookCsv } from './wide-book-csv.js';

/** Tried in order. Text formats refuse binary files, so binary formats go first. Those with no header go last. */
const FORMATS: readonly AnyFormat[] = [
  ...FI_2010_FORMATS,
  namedUntimedBookCsv,
  wideBookCsv,
  ...LONG_BOOK_FORMATS,
  queueCsv,
  namedMessageCsv,
  brokerListCsv,
  sectorListCsv,
  incompleteBookCsv,
  bareMessageCsv,
  bareUntimedBookCsv,
];

const KIND_NAMES: Record<FileKind, string> = {
  books: 'order books',
  messages: 'LOBSTER messages',
  untimedBooks: 'LOBSTER books',
  queues: 'broker queues',
  brokerNames: 'a list of brokers',
  sectors: 'a list of sectors',
};

async function describeStart(file: SourceFile): Promise<string> {
  for await (const { text } of wholeLines(new FileText(file))) {
    const [firstLine] = text.trim().split('\n', 1);
    const nothing = file.kind ? `No ${KIND_NAMES[file.kind]} were` : 'No order book, queue or list was';
    return firstLine ? `${nothing} found in this file, which starts ${quote(firstLine)}.` : 'The file is blank.';
  }
  return 'The file is empty.';
}

async function openAs(
  formats: readonly AnyFormat[],
  file: SourceFile,
  options: ImportOptions,
): Promise<AnyReader | undefined> {
  for (const format of formats) {
    const reader = await format.open(file, options);
    if (reader) return reader;
  }
  return undefined;
}

export async function openFile(file: SourceFile, options: ImportOptions): Promise<AnyReader> {
  const formats = FORMATS.filter(({ kind }) => kind === (file.kind ?? kind));
  const reader = await openAs(formats, file, options);
  if (reader) return reader;
  const other =
    file.kind &&
    (await openAs(
      FORMATS.filter(({ description }) => description),
      file,
      options,
    ));
  if (other) {
    throw new FileFault({ file: file.name }, `This file holds ${KIND_NAMES[other.kind]}. Give it without --queues.`);
  }
  const expected = formats.flatMap((format) => format.description ?? []).join('; or ');
  throw new FileFault(
    { file: file.name },
    `${await describeStart(file)} Expected CSV with a header in its first ${MAX_HEADER_LINE} lines: ${expected}.`,
  );
}
