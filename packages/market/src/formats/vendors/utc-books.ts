import type { ImportOptions } from '../../importing/types.js';
import type { Table } from '../../tables/table.js';
import type { WrittenTime } from '../../tables/time-reader.js';
import { WideBookParser, type RowAdapter } from '../wide-book-csv.js';

/** For a vendor whose times are in UTC, even where saving them again has lost the mark that says so. */
export function inUtc(time: WrittenTime): WrittenTime {
  return time.offsetSeconds === undefined ? { ...time, offsetSeconds: 0 } : time;
}

/** Reads such a vendor's table with one snapshot a row. */
export function utcBookParser(table: Table, options: ImportOptions, adapter?: RowAdapter): WideBookParser {
  return new WideBookParser(table, options, {
    columns: adapter?.columns ?? [],
    adapt({ symbol, time, values }, cells) {
      const book = { symbol, time: inUtc(time), values };
      return adapter ? adapter.adapt(book, cells) : book;
    },
  });
}
