import type { Book, BookReader } from '../data/book-reader.js';
import type { TickRange } from '../data/series.js';

/** In the mirror image of a book, where bids are asks and up is down, this column is `sign` times column `twin`. */
export interface Column {
  readonly twin: number;
  readonly sign: 1 | -1;
}

export interface Rows {
  readonly columns: readonly Column[];
  /** A row of `columns` for each usable tick. Rows that no sample reads may stay zero. */
  readonly inputs: Float32Array;
}

export const NO_ROWS: Rows = { columns: [], inputs: new Float32Array() };

export type Scaling = Record<string, number>;

/** Writes one row from `at` on. It is given one segment's books in time order, and so cannot read a later one. */
export type RowEncoder = (book: Book, rows: Float32Array, at: number) => void;

/** A way to turn books into a model's inputs. Stored weights depend on it: see the editions in `registry.ts`. */
export interface InputEncoding {
  /** They start with a column for each of a Book's prices, then one for each of its sizes. */
  columns(levels: number): Column[];
  fit(books: BookReader, training: TickRange): Promise<Scaling>;
  /** The result is called once for each segment. */
  encoders(books: BookReader, scaling: Scaling): (day: string) => RowEncoder | Promise<RowEncoder>;
}

/** Columns from `first` on that follow a Book's order: asks, then bids. */
export function bothSides(first: number, levels: number, sign: Column['sign']): Column[] {
  return Array.from({ length: 2 * levels }, (_, at) => ({ twin: first + ((at + levels) % (2 * levels)), sign }));
}
