import type { ImportOptions, SourceFile } from '../importing/types.js';
import type { BookRow } from './book-format.js';
import type { MessageRow } from './lobster-messages.js';
import type { QueueRow } from './queue-format.js';

/** The kinds of file, and what a reader of each hands over. */
export interface RowOfKind {
  books: BookRow;
  messages: MessageRow;
  /** The `values` of a `BookRow`. */
  untimedBooks: Float64Array;
  queues: QueueRow;
  brokerNames: { readonly broker: number; readonly name: string };
  sectors: { readonly symbol: string; readonly sector: string };
}

export type FileKind = keyof RowOfKind;

export interface ColumnUse {
  /** As the file spells it. */
  readonly name: string;
  /** The usual name for what it is read as, like `time` or `ask_price_1`. Nothing, where it is not read. */
  readonly role: string | undefined;
}

export interface FileReader<Kind extends FileKind> {
  readonly kind: Kind;
  /** The format's title. */
  readonly format: string;
  /** Where the file is a table. */
  readonly columns?: readonly ColumnUse[];
  /**
   * Gives each row to `add`, in the file's order, and says where in the file any InputError arose, those of `add`
   * included. It pauses every few hundred rows, yielding how many of the file's bytes it has read.
   */
  read(add: (row: RowOfKind[Kind]) => void): AsyncIterable<number, void>;
}

export interface FileFormat<Kind extends FileKind> {
  readonly kind: Kind;
  /** What a preview calls it, like "Databento MBP-10". */
  readonly title: string;
  /** Completes "Expected …", for a file that no format knows. */
  readonly description?: string;
  /** Rules a file out by its `firstBytes` and `firstLines`, which are read once for all formats. */
  mayStartWith?(bytes: Buffer, text: string | undefined): boolean;
  /** Nothing, where the file is not in this format. */
  open(file: SourceFile, options: ImportOptions): Promise<FileReader<Kind> | undefined>;
}

export type AnyReader = { [Kind in FileKind]: FileReader<Kind> }[FileKind];
export type AnyFormat = { [Kind in FileKind]: FileFormat<Kind> }[FileKind];

/** A format whose files may hold books, queues or both. */
export interface FeedFormat extends Omit<FileFormat<'books'>, 'kind' | 'open'> {
  readonly kind: 'feed';
  open(file: SourceFile, options: ImportOptions): Promise<AnyReader[] | undefined>;
}
