import { FileFault } from '../importing/file-faults.js';
import { FileText } from '../importing/file-text.js';
import { MAX_HEADER_LINE } from '../importing/limits.js';
import type { ImportOptions, SourceFile } from '../importing/types.js';
import { wholeLines } from '../tables/lines.js';
import { tableColumns } from '../tables/table-columns.js';
import { quote } from '../wording.js';
import { exportedBooks } from './exported/exported-books.js';
import { exportedQueues } from './exported/exported-queues.js';
import { fi2010 } from './fi-2010/formats.js';
import type { AnyFormat, AnyReader, FeedFormat, FileKind } from './file-format.js';
import { firstBytes, firstLines } from './file-head.js';
import { brokerListCsv, hkexParticipantList, sectorListCsv } from './list-csv.js';
import { bareUntimedBookCsv, namedUntimedBookCsv } from './lobster-books.js';
import { bareMessageCsv, namedMessageCsv } from './lobster-messages.js';
import { LONG_BOOK_FORMATS } from './long-book.js';
import { queueCsv } from './queue-csv.js';
import { checkForUnreadableHeader } from './unreadable-header.js';
import { databentoDbn } from './vendors/databento-dbn.js';
import { databentoTable } from './vendors/databento-table.js';
import { FUTU_FORMATS } from './vendors/futu.js';
import { LONGPORT_FORMATS } from './vendors/longport.js';
import { longPortParticipants } from './vendors/longport-participants.js';
import { omdC } from './vendors/omd-c.js';
import { tardisIncrements } from './vendors/tardis-increments.js';
import { tardisSnapshots } from './vendors/tardis-snapshots.js';
import { incompleteBookCsv, wideBookCsv } from './wide-book-csv.js';

/** Text formats refuse binary files, so binary formats go first. */
const SPECIAL_FORMATS: readonly (AnyFormat | FeedFormat)[] = [
  databentoDbn,
  omdC,
  // Its lines are longer than tables may have.
  fi2010,
  ...FUTU_FORMATS,
  ...LONGPORT_FORMATS,
  longPortParticipants,
];

/** A vendor's table goes before the generic one that would also take it. */
const HEADED_TABLES: readonly AnyFormat[] = [
  exportedBooks,
  exportedQueues,
  databentoTable,
  tardisSnapshots,
  tardisIncrements,
  namedUntimedBookCsv,
  wideBookCsv,
  ...LONG_BOOK_FORMATS,
  queueCsv,
  namedMessageCsv,
  hkexParticipantList,
  brokerListCsv,
  sectorListCsv,
  incompleteBookCsv,
];

const BARE_TABLES: readonly AnyFormat[] = [bareMessageCsv, bareUntimedBookCsv];

/** Tried in order. */
export const FORMATS: typeof SPECIAL_FORMATS = [...SPECIAL_FORMATS, ...HEADED_TABLES, ...BARE_TABLES];

const KIND_NAMES: Record<FileKind, string> = {
  books: 'order books',
  messages: 'LOBSTER messages',
  untimedBooks: 'LOBSTER books',
  queues: 'broker queues',
  brokerNames: 'a list of brokers',
  sectors: 'a list of sectors',
};

async function describeStart(file: SourceFile, options: ImportOptions): Promise<string> {
  const nothing = file.kind ? `No ${KIND_NAMES[file.kind]} were` : 'No order book, queue or list was';
  const lines = await firstLines(file);
  checkForUnreadableHeader(file.name, lines);
  const columns = lines === undefined && (await tableColumns(file, options));
  if (columns) return `${nothing} found in this file, whose columns are ${quote(columns.join(', '))}.`;
  for await (const { text } of wholeLines(new FileText(file))) {
    const [firstLine] = text.trim().split('\n', 1);
    return firstLine ? `${nothing} found in this file, which starts ${quote(firstLine)}.` : 'The file is blank.';
  }
  return 'The file is empty.';
}

function ruledOutBy(text: string | undefined, { columns = {} }: ImportOptions): typeof FORMATS {
  if (!text) return [];
  // Split at its commas, a line of JSON would pass for a header.
  if (text.split('\n').every((line) => /^(\[?\{"|$)/.test(line.trim()))) return [...HEADED_TABLES, ...BARE_TABLES];
  // Each format would try every early line as its header. Only a mapping makes a name of a number.
  return /\p{L}/u.test(text) || Object.keys(columns).length > 0 ? [] : HEADED_TABLES;
}

async function openAs(formats: typeof FORMATS, file: SourceFile, options: ImportOptions): Promise<AnyReader[]> {
  const [bytes, text] = [await firstBytes(file), await firstLines(file)];
  const ruledOut = ruledOutBy(text, options);
  for (const format of formats.filter((each) => !ruledOut.includes(each))) {
    // A format that needs no header would skip an unreadable one as a title.
    if (format === BARE_TABLES[0]) checkForUnreadableHeader(file.name, text);
    const readers = format.mayStartWith?.(bytes, text) !== false && (await format.open(file, options));
    if (readers) return [readers].flat();
  }
  return [];
}

/** A reader for each kind of data that the file holds, or for the kind that the user said it does. */
export async function openFile(file: SourceFile, options: ImportOptions): Promise<AnyReader[]> {
  const formats = FORMATS.filter(({ kind }) => kind === (file.kind ?? kind) || kind === 'feed');
  const readers = (await openAs(formats, file, options)).filter(({ kind }) => kind === (file.kind ?? kind));
  if (readers.length > 0) return readers;
  // The last formats take nearly any table, so they do not show what a file holds.
  const [other] = file.kind ? await openAs(FORMATS.slice(0, FORMATS.indexOf(incompleteBookCsv)), file, options) : [];
  if (other) {
    throw new FileFault({ file: file.name }, `This file holds ${KIND_NAMES[other.kind]}. Give it without --queues.`);
  }
  const start = await describeStart(file, options);
  if (/starts "[[{]/.test(start)) {
    throw new FileFault(
      { file: file.name },
      `${start} Expected JSON to be Futu's or LongPort's, one whole message a line.`,
    );
  }
  const { description } = file.kind ? queueCsv : wideBookCsv;
  throw new FileFault(
    { file: file.name },
    `${start} Expected CSV or Parquet of ${description}, with a header in its first ` +
      `${MAX_HEADER_LINE} lines, or another format in docs/formats.md.`,
  );
}
