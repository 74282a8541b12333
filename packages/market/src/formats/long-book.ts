import { BID } from '../book/queue-block.js';
import { InputError } from '../errors.js';
import { MAX_LEVELS } from '../importing/limits.js';
import type { ImportOptions } from '../importing/types.js';
import { findColumn } from '../tables/column-names.js';
import type { Table, TypedValues, WantedColumns } from '../tables/table.js';
import { formatCount, quote } from '../wording.js';
import { BookCells } from './book-cells.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES, type BookRow } from './book-format.js';
import { readWholeNumber } from './broker-numbers.js';
import type { AnyFormat } from './file-format.js';
import { countNamedValues, findLevelColumns, levelRoles } from './level-columns.js';
import { findLevelColumn, hasRowForEachLevel, namesOneSide, PRICE_NAMES, SIZE_NAMES } from './long-columns.js';
import { LevelGatherer } from './long-gatherer.js';
import type { RowParser } from './row-parser.js';
import { readSide, SIDE_COLUMN_NAMES } from './side-column.js';
import { tableFormat } from './table-format.js';

/** In a list of changes, a size of 0 removes a price. A list of books has no use for many such rows. */
const MAX_SIZELESS_SHARE = 0.01;

/** NaN where an empty level has no number. */
function readLevel(cell: string, values: Float64Array): number {
  const level = readWholeNumber(cell);
  if (level === undefined ? values.every((value) => value === 0) : level <= MAX_LEVELS) return level ?? NaN;
  throw new InputError(
    `${quote(cell)} is not a level, which is a whole number up to ${formatCount(MAX_LEVELS)}. If the column holds ` +
      'something else, rename it or map it to ignore.',
  );
}

class LongBookParser implements RowParser<BookRow> {
  readonly passes = 2;
  readonly wanted: WantedColumns;
  private readonly cells: BookCells;
  private readonly levelColumn: number | undefined;
  private readonly gatherer = new LevelGatherer();
  private ownColumn = -1;
  private rows = 0;
  private sizelessRows = 0;

  constructor(
    table: Table,
    options: ImportOptions,
    amountRoles: ReadonlyMap<number, string>,
    private readonly sideColumn?: number,
  ) {
    this.cells = new BookCells(table, options, amountRoles);
    this.levelColumn = findLevelColumn(table.header);
    this.wanted = this.cells.wanted([...this.roles().keys()]);
  }

  get column(): number {
    return this.ownColumn >= 0 ? this.ownColumn : this.cells.column;
  }

  parse(cells: readonly string[], add: (row: BookRow) => void, typed?: TypedValues, at = 0): void {
    const { levelColumn, sideColumn } = this;
    const row = this.cells.read(cells, typed, at);
    const level = levelColumn === undefined ? NaN : readLevel(cells[(this.ownColumn = levelColumn)], row.values);
    const side = sideColumn === undefined ? undefined : readSide(cells[(this.ownColumn = sideColumn)]);
    this.ownColumn = -1;
    this.rows++;
    if (this.cells.levels.sizelessPrices > 0) this.sizelessRows++;
    this.gatherer.add(row, level, side === undefined ? undefined : side === BID ? BID_PRICE : ASK_PRICE, add);
  }

  roles(): Map<number, string> {
    const roles = this.cells.roles();
    if (this.sideColumn !== undefined) roles.set(this.sideColumn, 'side');
    return this.levelColumn === undefined ? roles : roles.set(this.levelColumn, 'level');
  }

  likeColumns(): number[] {
    return this.cells.likeColumns();
  }

  finish(add: (row: BookRow) => void): void {
    if (this.levelColumn === undefined && this.sizelessRows > MAX_SIZELESS_SHARE * this.rows) {
      throw new InputError(
        `${formatCount(this.sizelessRows)} rows have a price and a size of 0, as changes to a book do. If these are ` +
          "whole books, add a level column. If they are changes, give them in Tardis's form, with is_snapshot.",
      );
    }
    this.gatherer.finish(add);
  }
}

const bothSides = tableFormat({
  kind: 'books',
  title: 'Books, one level a row',
  description: 'books with one level a row (time, level, bid_price, bid_size, ask_price, ask_size)',
  isHeader: (names) => countNamedValues(names) === LEVEL_VALUES,
  fits: hasRowForEachLevel,
  parser(table, options) {
    const roles = Array.from(
      levelRoles(findLevelColumns(table.header)),
      ([column, role]) => [column, role.replace(/_1$/, '')] as const,
    );
    return new LongBookParser(table, options, new Map(roles));
  },
});

const oneSide = tableFormat({
  kind: 'books',
  title: 'Books, one level of one side a row',
  description: 'books with one level of one side a row (time, side, level, price, size)',
  isHeader: namesOneSide,
  parser(table, options) {
    const [side, price = -1, size = -1] = [SIDE_COLUMN_NAMES, PRICE_NAMES, SIZE_NAMES].map((names) =>
      findColumn(table.header, names),
    );
    return new LongBookParser(table, options, new Map<number, string>().set(price, 'price').set(size, 'size'), side);
  },
});

export const LONG_BOOK_FORMATS: readonly AnyFormat[] = [bothSides, oneSide];
