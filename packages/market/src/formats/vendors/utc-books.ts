import type { ImportOptions } from '../../importing/types.js';
import type { Table } from '../../tables/table.js';
import type { WrittenTime } from '../../tables/time-reader.js';
import { BookCells } from '../book-cells.js';
import type { BookRow } from '../book-format.js';
import { findLevelColumns, levelRoles } from '../level-columns.js';
import { LevelOrderCheck } from '../level-order-check.js';
import type { RowParser } from '../table-format.js';

/** For a vendor whose times are in UTC, even where saving them again has lost the mark that says so. */
export function inUtc(time: WrittenTime): WrittenTime {
  return time.offsetSeconds === undefined ? { ...time, offsetSeconds: 0 } : time;
}

/** What a vendor's rows need beyond any table of snapshots. */
export interface RowAdapter {
  readonly columns: readonly number[];
  adapt(book: BookRow, cells: readonly string[]): BookRow;
}

/** Reads such a vendor's table with one snapshot a row. */
export function utcBookParser(table: Table, options: ImportOptions, adapter?: RowAdapter): RowParser<BookRow> {
  const books = new BookCells(table, options, levelRoles(findLevelColumns(table.header)));
  const order = new LevelOrderCheck();
  return {
    get column() {
      return books.column;
    },
    wanted: books.wanted(adapter?.columns),
    parse(cells, add, typed, row = 0) {
      const { symbol, time, values } = books.read(cells, typed, row);
      const book = { symbol, time: inUtc(time), values };
      add(adapter ? adapter.adapt(book, cells) : book);
      order.add(values);
    },
    roles: () => books.roles(),
    likeColumns: () => books.likeColumns(),
    finish: () => order.finish(),
  };
}
