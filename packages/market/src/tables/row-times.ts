import type { ImportOptions } from '../importing/types.js';
import { findTimeColumns, namesUtc } from './column-names.js';
import { TimeReader, type WrittenTime } from './time-reader.js';

/** Finds the time of each row of one table. */
export class RowTimes {
  readonly column: number;
  private readonly dateColumn: number | undefined;
  private readonly isUtc: boolean;
  private readonly reader: TimeReader;
  private last: { cell: string; dateCell: string | undefined; time: WrittenTime } | undefined;

  constructor(header: readonly string[], dateOrder: ImportOptions['dateOrder']) {
    ({ time: this.column, date: this.dateColumn } = findTimeColumns(header));
    this.isUtc = namesUtc(header[this.column]);
    this.reader = new TimeReader(dateOrder, this.isUtc);
  }

  get columns(): number[] {
    return [this.column, this.dateColumn ?? this.column];
  }

  roles(): Map<number, string> {
    const roles = new Map([[this.column, 'time']]);
    return this.dateColumn === undefined ? roles : roles.set(this.dateColumn, 'date');
  }

  /** The dozens of rows of a queue repeat one time, which is read once. `typed` is the time where it needs no reading. */
  read(cells: readonly string[], typed?: WrittenTime): WrittenTime {
    if (typed) return this.isUtc ? { ...typed, offsetSeconds: 0 } : typed;
    const cell = cells[this.column];
    const dateCell = this.dateColumn === undefined ? undefined : cells[this.dateColumn];
    if (this.last?.cell !== cell || this.last.dateCell !== dateCell) {
      this.last = { cell, dateCell, time: this.reader.read(cell, dateCell) };
    }
    return this.last.time;
  }
}
