import type { ImportOptions } from '../importing/types.js';
import { findSymbolColumn } from '../tables/column-names.js';
import { RowTimes } from '../tables/row-times.js';
import type { Table, TypedValues, WantedColumns } from '../tables/table.js';
import type { BookRow } from './book-format.js';
import { LevelReader } from './level-reader.js';

/** Reads what every row of a table of books has: a stock, a time, and prices with their sizes. */
export class BookCells {
  readonly levels: LevelReader;
  private readonly symbolColumn: number | undefined;
  private readonly times: RowTimes;
  private readonly zone: string | undefined;
  private isAtTime = false;

  /** `amountRoles` has pairs of a price and a size, in the order in which they are wanted. */
  constructor(
    table: Table,
    options: ImportOptions,
    private readonly amountRoles: ReadonlyMap<number, string>,
  ) {
    this.levels = new LevelReader([...amountRoles.keys()], table, options);
    this.times = new RowTimes(table.header, options.dateOrder);
    this.symbolColumn = findSymbolColumn(table.header);
    this.zone = table.zone;
  }

  /** The column being read, or -1. */
  get column(): number {
    return this.isAtTime ? this.times.column : this.levels.column;
  }

  /** Its values are reused for the next row. */
  read(cells: readonly string[], typed: TypedValues | undefined, row: number): BookRow {
    const { symbolColumn } = this;
    this.isAtTime = true;
    const time = this.times.read(cells, typed?.times[row]);
    this.isAtTime = false;
    const values = this.levels.read(cells, typed, row);
    return {
      symbol: symbolColumn === undefined ? undefined : cells[symbolColumn],
      time,
      values,
      formatZone: this.zone,
    };
  }

  roles(): Map<number, string> {
    const roles = new Map([...this.times.roles(), ...this.amountRoles]);
    return this.symbolColumn === undefined ? roles : roles.set(this.symbolColumn, 'symbol');
  }

  wanted(otherColumns: readonly number[] = []): WantedColumns {
    return { read: [...this.roles().keys(), ...otherColumns], amounts: this.levels.columns, time: this.times.column };
  }

  likeColumns(): number[] {
    return this.isAtTime ? this.times.columns : [...this.levels.columns];
  }
}
